import type { Think } from '../bots/bot';
import { situationOf } from '../bots/decision';
import { unlessRejected } from '../bots/guess';
import type { Card, Seat } from '../cards/card';
import { cardsNamed, parametersOf, valuesOf } from '../engine/define/command-spec';
import type { CommandSpec } from '../engine/define/command-spec';
import type { Game } from '../engine/define/game';
import { BACK } from '../engine/define/staging';
import type { Move, Situation } from '../engine/define/strategy';
import type { LiveMatch } from '../engine/match/live-match';
import { argumentIn } from '../engine/run/moves';
import type { LegalMoves } from '../engine/run/moves';
import { isStaged, isUnfinished } from '../engine/run/staged-moves';
import { deciderOf } from '../engine/table/table';
import type { Table } from '../engine/table/table';
import type { Observation } from '../engine/view/observation';
import { openQuestion, routeOf } from './offers';
import type { Route } from './offers';

export interface Hint extends MoveMark {
  /** "Hint: discard 5D (keeps 26 in spades)." */
  readonly text: string;
}

/** A hint is `hard`'s move with this seed, so that a review can tell what it would have been. */
export const HINT_SEED = 'hint';

/** What `hard` would do in a seat that is due to move, as one whole command. */
export async function hintFor(
  match: LiveMatch,
  think: Think,
  seat: Seat = deciderOf(match.runner.table),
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
  const reason = reasonFor(parts[0], situation, match.game);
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
  const { name, count, declared } = match.game.commands[parts[0] >> 24];
  const mayAsk = withAnswer && match.game.commands.some((command) => command.declared.asks);
  const isWhole = count === 1 && !declared.endsWith && !mayAsk && !isStaged(match.game, parts[0]);
  if (isWhole || (match.game.definition.staging && name === BACK)) return parts;
  const trial = match.copy();
  if (trial.turn !== seat) trial.runner.table.turn = seat;
  for (trial.make(parts[0]); trial.turn === seat && goesOn(trial, mayAsk);) {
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
function goesOn(trial: LiveMatch, mayAsk: boolean): boolean {
  if (isUnfinished(trial.game, trial.runner.table)) return true;
  const { command, seat } = trial.moves[trial.moves.length - 1];
  const hasDrawn = (each: Seat): boolean => trial.journal.arrivals[each].length > 0;
  if ([seat, trial.runner.table.turn].some(hasDrawn) || command.argument.kind === 'none')
    return false;
  if (command.declared.endsWith || trial.repeats(command) % command.count > 0) return true;
  return mayAsk && openQuestion(trial) !== undefined;
}

/** The parts of one command, for showing to a person and marking on the table. */
export interface MoveMark {
  /** As it would be typed. */
  readonly command: string;
  readonly word: string;
  readonly cards: readonly Card[];
  /** The names of the melds that it takes. */
  readonly melds?: readonly string[];
  /** For a move between piles. */
  readonly route?: Route;
}

export function moveMarkOf(parts: readonly Move[], moves: LegalMoves, match: LiveMatch): MoveMark {
  if (!isStaged(match.game, parts[0])) return markOfCommand(parts, moves, match);
  const marks = parts.map((part) => markOfCommand([part], moves, match));
  const command = marks.map((mark) => mark.command).join(', then ');
  return { ...marks[0], command };
}

function markOfCommand(
  parts: readonly Move[],
  moves: LegalMoves,
  { game: { commands }, names }: LiveMatch,
): MoveMark {
  const first = commands[parts[0] >> 24];
  const values = parts.map((move) => commands[move >> 24].argument.text(argumentIn(move), names));
  const command = [first.name, ...values].filter((each) => each !== '').join(' ');
  const own = parts.filter((part) => part >> 24 === first.index);
  const cards = own.flatMap((part) => cardsNamed(first, argumentIn(part), moves.table));
  const route = routeOf(first, argumentIn(parts[0]), moves.table);
  const melds = meldsNamed(first, argumentIn(parts[0]), moves.table);
  return {
    command,
    word: first.name,
    cards,
    ...(melds.length > 0 && { melds }),
    ...(route && { route }),
  };
}

/** A meld goes by its number or, where it may go unsaid, by its rank. */
function meldsNamed(command: CommandSpec, packed: number, t: Table): string[] {
  const values = valuesOf(command, packed, t);
  return parametersOf(command).flatMap(({ argument, mayGoUnsaid }, i) =>
    argument.piles?.inUse || (argument.kind === 'rank' && mayGoUnsaid)
      ? (argument.text(values[i]) ?? [])
      : [],
  );
}

/** The game's own reason for a move. */
export function reasonFor(move: Move, situation: Situation<Table>, game: Game): string | undefined {
  const { t, moves } = situation;
  const { strategy } = game.definition;
  const [command, argument] = [moves.commandOf(move), moves.argumentOf(move)];
  return unlessRejected(() => strategy?.explain?.(t, command, argument, situation, move));
}
