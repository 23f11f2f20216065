import { existsSync, readFileSync, statSync } from 'node:fs';
import once from 'lodash/once';
import type { Decision } from '../../bots/decision';
import { bestMoveBy } from '../../bots/search';
import type { Game } from '../../engine/define/game';
import type { Move, Situation, Thinker, Trained } from '../../engine/define/strategy';
import type { Table } from '../../engine/table/table';
import { shownPath } from '../../text/describe-error';
import { LoadedModel } from './loaded-model';
import { temperatureIn } from '../policy';
import { TrainedGuide, candidatesFor } from './guide';
import type { Thought } from './guide';
import { MOST_WEIGHTS_BYTES, WeightsError, readWeights } from '../weights';
import type { Weights } from '../weights';

/** `normal` searches only to avoid blunders: near a round's end, and in some calls. */
const NORMAL: Thought = {
  playouts: 600,
  work: { ending: 32_000, long: 0, decisive: 400_000 },
  inference: 4000,
  long: 18,
  caution: 0.1,
  mixes: true,
  hopes: true,
};
const HARD: Thought = {
  playouts: 1200,
  work: { ending: 300_000, long: 300_000, decisive: 900_000 },
  inference: 24_000,
  long: 32,
  caution: 0,
  mixes: false,
  hopes: false,
};
/** After so many moves in a round the best move may be going round in circles, so it is not always made. */
const LONG_ROUND = 400;

function opponentOf(weights: Weights): Trained {
  const model = new LoadedModel(weights);
  const think = (situation: Situation<Table>, thought: Thought): Move => {
    const decision = situation as Decision;
    const move =
      mixedMove(decision, model, thought) ?? bestMoveBy(new TrainedGuide(decision, model, thought));
    // An `allow` that reads hidden cards offers other moves on each guess.
    return decision.moves.isLegal(move) ? move : decision.moves.pick(decision.random);
  };
  const at = (thought: Thought): Thinker<Table> => ({ think: (each) => think(each, thought) });
  const guideFor = (each: Situation<Table>): object =>
    new TrainedGuide(each as Decision, model, HARD).ready();
  return { normal: at(NORMAL), hard: at(HARD), guideFor };
}

/** One of the policy's good moves at random, where always making the best would go wrong. */
function mixedMove(decision: Decision, model: LoadedModel, thought: Thought): Move | undefined {
  const usual = thought.mixes ? temperatureIn(decision.imagine()) : 0;
  const temperature = decision.movesThisRound().length > LONG_ROUND ? 1 : usual;
  if (temperature === 0) return undefined;
  const moves = candidatesFor(decision);
  return model.recalling(decision).choose(model.actor, temperature, decision.random, moves);
}

/** Throws a `WeightsError` that says why the file cannot be used. */
function weightsIn(file: string, game: Game): Weights {
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new WeightsError('is not a file');
    if (stats.size > MOST_WEIGHTS_BYTES)
      throw new WeightsError('is larger than the 250 KB that weights may be');
    return readWeights(readFileSync(file), game);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code === undefined ? error : new WeightsError(`cannot be read (${code})`);
  }
}

/** The weights in the first of these files that can be used, and what is wrong with those before it. */
export function firstUsable(
  files: readonly string[],
  game: Game,
): { file?: string; weights?: Weights; complaints: string[] } {
  const complaints: string[] = [];
  for (const file of files.filter(existsSync)) {
    try {
      return { file, weights: weightsIn(file, game), complaints };
    } catch (error) {
      if (!(error instanceof WeightsError)) throw error;
      complaints.push(`${shownPath(file)} ${error.message}, so it is not used.`);
    }
  }
  return { complaints };
}

/** Gives a game the opponent in one of these files. They are read when it is first wanted. */
export function withOpponentFrom(files: readonly string[], game: Game): Game {
  const training = once(() => {
    const { weights, complaints } = firstUsable(files, game);
    return { opponent: weights && opponentOf(weights), complaints };
  });
  return { ...game, training };
}
