import { existsSync, readFileSync, statSync } from 'node:fs';
import once from 'lodash/once';
import sortBy from 'lodash/sortBy';
import type { Decision } from '../bots/decision';
import { movesWorthMaking } from '../bots/free';
import type { Guess } from '../bots/guess';
import { Effort, Guide } from '../bots/guide';
import type { Plan } from '../bots/guide';
import { bestMoveBy } from '../bots/search';
import type { Seat } from '../cards/card';
import { drawn } from '../cards/random';
import type { Random } from '../cards/random';
import type { Game } from '../engine/define/game';
import type { Move, Situation, Thinker, Trained } from '../engine/define/strategy';
import type { Table } from '../engine/table/table';
import { shownPath } from '../text/describe-error';
import { Inputs } from './inputs';
import { Workspace } from './network';
import { Model, PolicyTable, chancesOf, temperatureIn } from './policy';
import type { Scales, Weighing } from './policy';
import { MOST_WEIGHTS_BYTES, WeightsError, loadWeights, readWeights } from './weights';
import type { Weights } from './weights';

/** The playouts of one `hard` move, and the moves that they may average. */
const BUDGET = 2000;
const MOVES_PER_PLAYOUT = 18;
const PLAYOUT_TEMPERATURE = 0.4;
/** `hard` compares the policy's best moves: at least so many, and more while they are this likely. */
const FEWEST_PLANS = 3;
const MOST_PLANS = 6;
const LEAST_CHANCE = 0.02;
/** A point of the policy's score counts as so much reward, summed over the playouts. */
const TRUST = 3;
/** A gain in reward that is too small to spend playouts on. */
const NEGLIGIBLE = 0.01;
/** After so many moves in a round the best move may be going round in circles, so it is not always made. */
const LONG_ROUND = 400;

/** A model, with the scratch tables that it has been asked about. */
class Opponent implements Trained {
  readonly model = new Model(new Workspace({ megabytes: 3 }));
  private readonly inputs = new Inputs(this.model.space, this.model.vocabulary, 0);
  private readonly tables = new WeakMap<Guess, PolicyTable>();
  readonly scales: Scales;

  constructor(weights: Weights) {
    loadWeights(this.model, weights);
    this.scales = weights.scales;
  }

  readonly normal = thinker((decision) => {
    const { moves, scores } = this.weigh(decision);
    const isLong = decision.movesThisRound().length > LONG_ROUND;
    return moves[
      drawn(chancesOf(scores, isLong ? 1 : temperatureIn(decision.imagine())), decision.random)
    ];
  });

  readonly hard = thinker((decision) => bestMoveBy(this.guideFor(decision)));

  guideFor(decision: Situation<Table>): TrainedGuide {
    return new TrainedGuide(decision as Decision, this);
  }

  tableOf(world: Guess): PolicyTable {
    if (!this.tables.has(world)) this.tables.set(world, new PolicyTable(world, this.inputs));
    return this.tables.get(world)!;
  }

  /** A guess that recalls what the deciding seat does. */
  recalling(decision: Decision): PolicyTable {
    const table = this.tableOf(decision.spareWorld());
    table.recollection.load(decision.recalled, decision.seat);
    return table;
  }

  weigh(decision: Decision): Weighing {
    const moves = [...movesWorthMaking(decision)];
    this.inputs.clear();
    return this.recalling(decision).weigh(this.model.actor, moves);
  }
}

/** An `allow` that reads hidden cards offers other moves on each guess. */
function thinker(choose: (decision: Decision) => Move): Thinker<Table> {
  const think = (situation: Situation<Table>): Move => {
    const move = choose(situation as Decision);
    return situation.moves.isLegal(move) ? move : situation.moves.pick(situation.random);
  };
  return { think };
}

/** The policy proposes the moves and plays them out, and a round is worth what it was in training. */
class TrainedGuide extends Guide {
  private readonly present: PolicyTable;

  constructor(
    decision: Decision,
    private readonly opponent: Opponent,
  ) {
    super(decision, { budget: BUDGET, tolerance: NEGLIGIBLE });
    this.present = opponent.recalling(decision);
  }

  override effort(): Effort {
    const playouts = this.decision.budget ?? BUDGET;
    return new Effort(playouts, playouts * MOVES_PER_PLAYOUT);
  }

  override plans(): Plan<Table>[] {
    const { moves, scores } = this.opponent.weigh(this.decision);
    const chances = chancesOf(scores);
    return sortBy([...moves.keys()], (i) => -chances[i])
      .filter(
        (i, place) => place < FEWEST_PLANS || (place < MOST_PLANS && chances[i] > LEAST_CHANCE),
      )
      .map((i) => ({ move: moves[i], headStart: TRUST * scores[i].value }));
  }

  override start(world: Guess): void {
    this.opponent.tableOf(world).recollection.copyFrom(this.present.recollection);
  }

  override decide(world: Guess, random: Random): Move {
    return this.opponent
      .tableOf(world)
      .choose(this.opponent.model.actor, PLAYOUT_TEMPERATURE, random);
  }

  override result(world: Guess, seat: Seat): number {
    const { model, scales } = this.opponent;
    return this.opponent.tableOf(world).rewardOf(seat, model.outlook, scales);
  }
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
    return { opponent: weights && new Opponent(weights), complaints };
  });
  return { ...game, training };
}
