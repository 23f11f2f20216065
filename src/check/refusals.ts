import times from 'lodash/times';
import { CardSet } from '../cards/card-set';
import type { Random } from '../cards/random';
import { commandText, parametersOf, sourcesOf } from '../engine/define/command-spec';
import type { CommandSpec, ParameterSpec } from '../engine/define/command-spec';
import type { Move } from '../engine/define/strategy';
import { IllegalMoveError } from '../engine/errors';
import { Lookahead } from '../engine/language/lookahead';
import { Parser } from '../engine/language/parser';
import type { LiveMatch } from '../engine/match/live-match';
import { CardSets } from '../engine/run/card-sets';
import type { Narrowing } from '../engine/run/choice';
import { moveOf } from '../engine/run/moves';
import type { Runner } from '../engine/run/runner';
import { sees } from '../engine/table/seen';
import { deciderOf } from '../engine/table/table';
import type { Table } from '../engine/table/table';
import { isText } from './declaration';
import { Fault } from './faults';
import { applySwap, swapUnseen, unseenSwap } from './leaks';
import { demandFilledIn } from './presentation';
import { anySet } from './sets';
import type { Trial } from './trial';

const TRIES_PER_COMMAND = 3;

/** Something that a player might type, legal or not. */
interface Attempt {
  readonly command: CommandSpec;
  readonly text: string;
  /** The legal move that it was written from, if it was. */
  readonly meant?: Move;
}

/** Types moves, legal and not. Just those on the legal list must be taken, the rest with a reason. */
export function inspectRefusals(live: LiveMatch, random: Random): void {
  for (const attempt of attemptsAt(live.runner, random)) {
    const reading = readingOf(() => live.read(attempt.text)[0]);
    const fault = disagreement(reading, attempt, live.runner);
    const { command, text } = attempt;
    if (fault) throw new Fault('refusal', `The command "${command.name}" ${fault}: ${text}`);
    if (typeof reading === 'string') demandFilledIn('A refusal', reading);
  }
}

function attemptsAt(runner: Runner, random: Random): Attempt[] {
  return runner.legal().offered.flatMap((choice) => {
    const { command } = choice;
    const all = argumentsToTry(choice, runner.table);
    const tries = Math.min(all.length, TRIES_PER_COMMAND);
    const drawn = Array.from({ length: tries }, () => all.splice(random.below(all.length), 1)[0]);
    const attempts = drawn.map((value): Attempt => {
      const meant = choice.has(value) ? moveOf(command, value) : undefined;
      return { command, text: commandText(command, value), meant };
    });
    if (choice instanceof CardSets)
      return [
        ...attempts,
        ...times(TRIES_PER_COMMAND, () => ({ command, text: anySet(choice, random) })),
      ];
    return command.packing
      ? [...attempts, anyCombination(command, runner.table, random)]
      : attempts;
  });
}

/** The move that is read, or the reason for refusing it. */
function readingOf(read: () => Move): Move | string {
  try {
    return read();
  } catch (error) {
    if (error instanceof IllegalMoveError) return error.message;
    if ((error as Error)?.message === 'why is not a function') return '';
    throw error;
  }
}

function disagreement(
  reading: Move | string,
  { meant, command }: Attempt,
  runner: Runner,
): string | undefined {
  if (meant !== undefined)
    return reading === meant ? undefined : 'refuses a move on its legal list';
  if (typeof reading === 'string')
    return isText(reading) ? undefined : 'refuses a move without saying why';
  // A clash of keys may give the text to another command. That has a finding of its own.
  const isFine = reading >> 24 !== command.index || runner.allowed().isLegal(reading);
  return isFine ? undefined : 'takes a move that is not on its legal list';
}

function argumentsToTry(choice: Narrowing, t: Table): number[] {
  const { command, count } = choice;
  if (choice instanceof CardSets) return choice.shortlist().flat();
  if (command.packing) return Array.from({ length: count }, (_, n) => choice.nth(n));
  return candidatesOf(command, choice, t);
}

function anyCombination(command: CommandSpec, t: Table, random: Random): Attempt {
  const words = (command.packing?.parameters ?? []).flatMap((parameter) => {
    const all = candidatesOf(parameter, parameter.argument, t);
    return all.length > 0 ? [parameter.argument.text(all[random.below(all.length)])] : [];
  });
  return { command, text: [command.name, ...words].join(' ') };
}

function candidatesOf(
  parameter: ParameterSpec,
  { min, max }: { min: number; max: number },
  t: Table,
): number[] {
  const { kind, candidates } = parameter.argument;
  if (kind === 'card') return sourcesOf(parameter, t).flatMap((pile) => [...pile]);
  if (kind === 'seat') return t.hands.map(({ seat }) => seat);
  if (kind !== 'number') return [...candidates];
  return [min - 1, min, (min + max) >> 1, max, max + 1].filter((n) => n >= 0);
}

/** Whoever plays another seat's cards is offered them by name, and so must have been shown them. */
export function demandOpenToDecider(runner: Runner): void {
  const { table } = runner;
  const seat = deciderOf(table);
  if (seat === table.turn) return;
  const takesUnseen = (parameter: ParameterSpec): boolean =>
    ['card', 'cards'].includes(parameter.argument.kind) &&
    sourcesOf(parameter, table).some((pile) => pile.size > 0 && !sees(seat, pile.seenBy));
  for (const { command, count } of runner.legal().offered) {
    if (count === 0 || !parametersOf(command).some(takesUnseen)) continue;
    const offer = `Seat ${seat} plays for seat ${table.turn}, and "${command.name}" offers it cards`;
    const advice = 'Show them first, with turnUp() or turnUp(seat), or correct "decider".';
    throw new Fault('leak', `${offer} that are not face up to it.`, advice);
  }
}

/** What the mover is offered, and told on being refused, must not depend on a card unseen. */
export function inspectHiddenReads(trial: Trial, live: LiveMatch): void {
  const { runner: real, journal } = live;
  const seat = deciderOf(real.table);
  const swap = swapUnseen(real.table, { seat, ...journal.knowledge(seat) }, trial.random);
  if (swap === undefined) return;
  const twin = trial.newRunner();
  twin.copyFrom(real);
  applySwap(twin.table, swap);
  const [plain, swapped] = [real, twin].map(offersOf);
  const name = Object.keys(plain).find((each) => plain[each] !== swapped[each]);
  if (name !== undefined) {
    const message = `What "${name}" allows or suggests depends on hidden cards.`;
    throw new Fault('allow', `${message} ${unseenSwap(seat, swap, real.table)}, it changes.`);
  }
  for (const { command, text } of attemptsAt(real, trial.random)) {
    const [a, b] = [real, twin].map((runner) => replyTo(text, runner, live));
    if (a === b) continue;
    const message = `A refusal of "${command.name}" depends on hidden cards.`;
    throw new Fault(
      'allow',
      `${message} ${unseenSwap(seat, swap, real.table)}, "${a}" becomes "${b}".`,
    );
  }
}

/** By command, all that prompts and completions are made from. */
function offersOf(runner: Runner): Record<string, string> {
  const { table } = runner;
  const offers = runner.legal().offered.map((choice) => {
    const { command, count, min, max } = choice;
    if (count === 0) return [command.name, ''];
    const candidates = CardSet.of();
    choice.copyTo(candidates);
    const listed = (command.packing || command.sets) && argumentsToTry(choice, table);
    const named = Object.values(command.named).map((value) => value(table));
    const suggested = command.declared.suggest?.(table);
    return [command.name, [count, ...candidates, min, max, listed, named, suggested].join()];
  });
  return Object.fromEntries(offers);
}

function replyTo(text: string, runner: Runner, live: LiveMatch): Move | string {
  const { names } = live;
  const lookAhead = (): Lookahead =>
    new Lookahead(runner, live.observe(deciderOf(runner.table)), names);
  const mode = { whole: false, repeats: live.repeats.bind(live), lookAhead };
  return readingOf(() => new Parser(runner, names).read(text, mode).moves[0]);
}
