import type { Random } from '../cards/random';
import type { Narrowing } from '../engine/run/choice';
import { commandText, sourcesOf } from '../engine/define/command';
import { IllegalMoveError } from '../engine/errors';
import type { LiveMatch } from '../engine/match/live-match';
import { moveOf } from '../engine/run/moves';
import type { Table } from '../engine/run/table';
import { isText } from './declaration';
import { Fault } from './faults';
import { demandFilledIn } from './presentation';

const TRIES_PER_COMMAND = 3;

/** Types moves, legal and not. Just those on the legal list must be taken, the rest with a reason. */
export function inspectRefusals(live: LiveMatch, random: Random): void {
  const attempts = live.runner.legal().offered.flatMap((choice) => {
    const all = candidatesOf(choice, live.runner.table);
    const tries = Math.min(all.length, TRIES_PER_COMMAND);
    const drawn = Array.from({ length: tries }, () => all.splice(random.below(all.length), 1)[0]);
    return drawn.map((value) => ({ command: choice.command, value, isLegal: choice.has(value) }));
  });
  for (const { command, value, isLegal } of attempts) {
    const text = commandText(command, value);
    const refusal = refusalOf(live, text, moveOf(command, value));
    const fault = disagreement(refusal, isLegal);
    if (fault) throw new Fault('refusal', `The command "${command.name}" ${fault}: ${text}`);
    if (refusal) demandFilledIn('A refusal', refusal);
  }
}

function disagreement(refusal: string | undefined, isLegal: boolean): string | undefined {
  if (isLegal) return refusal === undefined ? undefined : 'refuses a move on its legal list';
  if (refusal === undefined) return 'takes a move that is not on its legal list';
  return isText(refusal) ? undefined : 'refuses a move without saying why';
}

function refusalOf(live: LiveMatch, text: string, meant: number): string | undefined {
  try {
    // A clash of keys may give the text to another command. That has a finding of its own.
    return live.read(text)[0] === meant ? undefined : 'It is read as another command.';
  } catch (error) {
    if (error instanceof IllegalMoveError) return error.message;
    if ((error as Error)?.message === 'why is not a function') return '';
    throw error;
  }
}

function candidatesOf(choice: Narrowing, t: Table): number[] {
  const { command, min, max } = choice;
  const { kind, candidates } = command.argument;
  if (kind === 'card') return sourcesOf(command, t).flatMap((pile) => [...pile]);
  if (kind === 'several') return Array.from({ length: choice.count }, (_, n) => choice.nth(n));
  if (kind === 'seat') return t.hands.map(({ seat }) => seat);
  if (kind === 'number')
    return [min - 1, min, (min + max) >> 1, max, max + 1].filter((n) => n >= 0);
  return [...Array(32).keys()].filter((bit) => (candidates >>> bit) & 1);
}
