import type { Think } from '../bots/bot-pool';
import { situationOf } from '../bots/decision';
import type { Seat } from '../cards/card';
import type { Move } from '../engine/define/strategy';
import { LiveMatch } from '../engine/match/live-match';
import { dealOn } from '../engine/match/match';
import type { Observation } from '../engine/view/observation';
import { moveMarkOf, reasonFor } from './move-mark';
import type { MoveMark } from './move-mark';
import { openQuestion } from './offers';
import { replaySteps } from './replay-steps';

export interface Hint extends MoveMark {
  /** "Hint: discard 5D (keeps 26 in spades)." */
  readonly text: string;
}

/** A hint is `hard`'s move with this seed, so that a review can tell what it would have been. */
export const HINT_SEED = 'hint';

const NO_WAY_ON = 'no way to a win was found from here';

/** What `hard` would do in a seat that is due to move, as one whole command. */
export async function hintFor(
  match: LiveMatch,
  think: Think,
  seat: Seat = match.runner.table.turn,
): Promise<Hint> {
  const observation = match.asMover(seat, () => match.observe(seat));
  const command = wholeCommand(match, seat, { withAnswer: true });
  let step = command.next();
  while (!step.done) {
    step = command.next(await think({ level: 'hard', seed: HINT_SEED, observation: step.value }));
  }
  const parts = step.value;
  const situation = situationOf(match.game, observation);
  const mark = moveMarkOf(parts, situation.moves, match);
  const givesUp = match.game.definition.patience !== undefined && mark.command === 'concede';
  const reason = givesUp ? NO_WAY_ON : reasonFor(parts[0], situation, match.game);
  return { ...mark, text: `Hint: ${mark.command}${reason ? ` (${reason})` : ''}.` };
}

/**
 * Builds a command a part at a time: it yields what the seat sees, and is given the move chosen.
 * `withAnswer` adds the answer to a question that follows, as with the suit after an eight.
 */
export function* wholeCommand(
  match: LiveMatch,
  seat: Seat,
  { withAnswer }: { withAnswer: boolean },
): Generator<Observation, Move[], string> {
  const parts = [yield* choiceIn(match, seat)];
  const { count, declared } = match.game.commands[parts[0] >> 24];
  const mayAsk = withAnswer && match.game.commands.some((command) => command.declared.asks);
  if (count === 1 && !declared.endsWith && !mayAsk) return parts;
  const trial = copyOf(match);
  trial.runner.table.turn = seat;
  for (trial.make(parts[0]); trial.turn === seat && isUnfinished(trial, mayAsk);) {
    parts.push(yield* choiceIn(trial, seat));
    trial.make(parts[parts.length - 1]);
  }
  return parts;
}

function* choiceIn(match: LiveMatch, seat: Seat): Generator<Observation, Move, string> {
  const text = yield match.asMover(seat, () => match.observe(seat));
  return match.asMover(seat, () => match.read(text)[0]);
}

/** A follow-up is hinted only if the move before it turned up no card that it could depend on. */
function isUnfinished(trial: LiveMatch, mayAsk: boolean): boolean {
  const { command, seat } = trial.moves[trial.moves.length - 1];
  if (trial.journal.arrivals[seat].length > 0 || command.argument.kind === 'none') return false;
  if (command.declared.endsWith || trial.repeats(command) % command.count > 0) return true;
  return mayAsk && openQuestion(trial) !== undefined;
}

function copyOf(match: LiveMatch): LiveMatch {
  const steps = match.moves.map(({ seat, text }) => ({ seat, moves: [text] }));
  const copy = replaySteps(new LiveMatch(match.game, match.setup), steps);
  dealOn(copy);
  return copy;
}
