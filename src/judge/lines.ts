// A command may take several moves: three cards to pass, an eight and its suit, a staged turn.

import type { Seat } from '../cards/card';
import type { Game } from '../engine/define/game';
import { BACK } from '../engine/define/staging';
import type { Move } from '../engine/define/strategy';
import type { LiveMatch } from '../engine/match/live-match';
import { argumentIn } from '../engine/run/moves';
import { isStaged, isUnfinished } from '../engine/run/staged-moves';
import { deciderOf } from '../engine/table/table';
import type { Observation } from '../engine/view/observation';
import type { Line } from './method';

/** Answers with one of the observation's legal moves. */
type Chooser = (seen: Observation) => string;

/**
 * The whole command that begins with these moves, or with the chooser's. `withAnswer` adds the answer
 * to a question that follows, as with the suit after an eight.
 */
export function wholeCommand(
  match: LiveMatch,
  seat: Seat,
  choose: Chooser,
  { given = [], withAnswer = false }: { given?: Line; withAnswer?: boolean },
): Line {
  const parts = given.length > 0 ? [...given] : [choiceIn(match, seat, choose)];
  const mayAsk = withAnswer && match.game.commands.some((command) => command.declared.asks);
  if (!mayGoOn(match, seat, parts[0], mayAsk)) return parts;
  const trial = match.copy();
  if (trial.turn !== seat) trial.runner.table.turn = seat;
  for (const part of parts) trial.make(part);
  while (trial.turn === seat && goesOn(trial, mayAsk)) {
    parts.push(choiceIn(trial, seat, choose));
    trial.make(parts[parts.length - 1]);
  }
  return parts;
}

function choiceIn(match: LiveMatch, seat: Seat, choose: Chooser): Move {
  const text = choose(match.asMover(seat, () => match.observe(seat)));
  return match.asMover(seat, () => match.read(text)[0]);
}

/** A quick look, since copying a match plays all of it again. */
function mayGoOn(match: LiveMatch, seat: Seat, first: Move, mayAsk: boolean): boolean {
  const { name, count, declared, argument } = match.game.commands[first >> 24];
  if (match.game.definition.staging && name === BACK) return false;
  if (count > 1 || declared.endsWith || isStaged(match.game, first)) return true;
  if (!mayAsk || argument.kind === 'none') return false;
  const after = match.asMover(seat, () => match.runner.scratchCopy());
  after.play(first);
  return !after.table.roundOver && deciderOf(after.table) === seat;
}

/** A follow-up is part of it only if the move before turned up no card that it could depend on. */
function goesOn(trial: LiveMatch, mayAsk: boolean): boolean {
  if (isUnfinished(trial.game, trial.runner.table)) return true;
  const { command, seat } = trial.moves[trial.moves.length - 1];
  const hasDrawn = (each: Seat): boolean => trial.journal.arrivals[each].length > 0;
  if ([seat, trial.runner.table.turn].some(hasDrawn) || command.argument.kind === 'none')
    return false;
  if (command.declared.endsWith || trial.repeats(command) % command.count > 0) return true;
  return mayAsk && trial.runner.allowed().offered.some((each) => each.command.declared.asks);
}

export function withoutAnswer(line: Line, { commands }: Game): Line {
  const isAnswer = (move: Move): boolean =>
    move >> 24 !== line[0] >> 24 && commands[move >> 24].declared.asks !== undefined;
  const end = line.findIndex(isAnswer);
  return end < 0 ? line : line.slice(0, end);
}

/** What is typed to play a line: one command, or each step of a staged turn. */
export function commandsIn(line: Line, game: Game, names?: readonly string[]): string[] {
  const textOf = (parts: Line): string => {
    const values = parts.map((move) =>
      game.commands[move >> 24].argument.text(argumentIn(move), names),
    );
    return [game.commands[parts[0] >> 24].name, ...values].filter(Boolean).join(' ');
  };
  return isStaged(game, line[0]) ? line.map((part) => textOf([part])) : [textOf(line)];
}

/** Between the commands of a staged turn. */
export const THEN = ', then ';

export function lineText(line: Line, { game, names }: LiveMatch): string {
  return commandsIn(line, game, names).join(THEN);
}

/** The reverse of `lineText`, for any spelling. Throws an `IllegalMoveError`. */
export function readLine(match: LiveMatch, seat: Seat, text: string): Line {
  const [first, ...later] = text.split(/,\s*then\s+/i);
  const line = match.asMover(seat, () => match.read(first, true));
  if (later.length === 0 || !isStaged(match.game, line[0])) return line;
  const trial = match.copy();
  trial.make(line[0]);
  for (const step of later) {
    if (isUnfinished(trial.game, trial.runner.table))
      line.push(trial.make(trial.read(step)[0]).move);
  }
  return line;
}
