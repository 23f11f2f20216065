import type { Think } from '../bots/bot-pool';
import { situationOf } from '../bots/decision';
import type { Seat } from '../cards/card';
import { LiveMatch } from '../engine/match/live-match';
import { dealOn } from '../engine/match/match';
import type { Move } from '../engine/run/moves';
import { replaySteps } from './replay-steps';
import { openQuestion } from './offers';
import { moveMarkOf, reasonFor } from './move-mark';
import type { MoveMark } from './move-mark';

export interface Hint extends MoveMark {
  /** "Hint: discard 5D (keeps 26 in spades)." */
  readonly text: string;
}

const NO_WAY_ON = 'no way to a win was found from here';

/** What `hard` would do in a seat that is due to move, as one whole command. */
export async function hintFor(
  match: LiveMatch,
  think: Think,
  seat: Seat = match.runner.table.turn,
): Promise<Hint> {
  const observation = match.asMover(seat, () => match.observe(seat));
  const parts = await wholeCommand(match, think, seat);
  const situation = situationOf(match.game, observation);
  const mark = moveMarkOf(parts, situation.moves, match);
  const givesUp = match.game.definition.patience !== undefined && mark.command === 'concede';
  const reason = givesUp ? NO_WAY_ON : reasonFor(parts[0], situation, match.game);
  return { ...mark, text: `Hint: ${mark.command}${reason ? ` (${reason})` : ''}.` };
}

async function wholeCommand(match: LiveMatch, think: Think, seat: Seat): Promise<Move[]> {
  const choose = async (position: LiveMatch): Promise<Move> => {
    const observation = position.asMover(seat, () => position.observe(seat));
    const text = await think({ level: 'hard', seed: 'hint', observation });
    return position.asMover(seat, () => position.read(text)[0]);
  };
  const parts = [await choose(match)];
  const { count, declared } = match.game.commands[parts[0] >> 24];
  const mayAsk = match.game.commands.some((command) => command.declared.asks);
  if (count === 1 && !declared.endsWith && !mayAsk) return parts;
  const trial = copyOf(match);
  trial.runner.table.turn = seat;
  for (trial.make(parts[0]); trial.turn === seat && isUnfinished(trial);) {
    parts.push(await choose(trial));
    trial.make(parts[parts.length - 1]);
  }
  return parts;
}

/** A follow-up is hinted only if the move before it turned up no card that it could depend on. */
function isUnfinished(trial: LiveMatch): boolean {
  const { command, seat } = trial.moves[trial.moves.length - 1];
  if (trial.journal.arrivals[seat].length > 0 || command.argument.kind === 'none') return false;
  if (command.declared.endsWith || trial.repeats(command) % command.count > 0) return true;
  return openQuestion(trial) !== undefined;
}

function copyOf(match: LiveMatch): LiveMatch {
  const steps = match.moves.map(({ seat, text }) => ({ seat, moves: [text] }));
  const copy = replaySteps(new LiveMatch(match.game, match.setup), steps);
  dealOn(copy);
  return copy;
}
