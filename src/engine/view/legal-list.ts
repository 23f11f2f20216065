// A bet may have a million legal amounts. They are put into words only if somebody reads the list.

import { commandText } from '../define/command';
import type { LegalMoves } from '../run/moves';
import type { Narrowing } from '../run/choice';
import type { Observation } from './view';

/** One command's legal moves. */
interface Run {
  readonly count: number;
  textAt(index: number): string;
}

/** For the observations whose lists have not been read. */
const unread = new WeakMap<object, readonly Run[]>();

function runOf(choice: Narrowing): Run {
  const { command, count } = choice;
  const first = choice.nth(0);
  const isRange = command.packing === undefined && choice.nth(count - 1) - first === count - 1;
  const values = isRange ? undefined : Array.from({ length: count }, (_, n) => choice.nth(n));
  return { count, textAt: (n) => commandText(command, values?.[n] ?? first + n) };
}

/** Gives an object the moves as `legal`, which outlasts changes to the table. */
export function withLegal<Rest extends object>(
  rest: Rest,
  moves: LegalMoves | undefined,
): Rest & { legal: string[] } {
  const runs = (moves?.offered ?? []).filter(({ count }) => count > 0).map(runOf);
  let list: string[] | undefined;
  const set = (legal: string[]): string[] => (unread.delete(rest), (list = legal));
  const texts = ({ count, textAt }: Run): string[] =>
    Array.from({ length: count }, (_, n) => textAt(n));
  const get = (): string[] => list ?? set(runs.flatMap(texts));
  unread.set(rest, runs);
  const legal = { get, set, enumerable: true, configurable: true };
  return Object.defineProperty(rest, 'legal', legal) as Rest & { legal: string[] };
}

export function countLegal(observation: Observation): number {
  const runs = unread.get(observation);
  return runs ? runs.reduce((sum, { count }) => sum + count, 0) : observation.legal.length;
}

export function legalAt(observation: Observation, index: number): string {
  let rest = index;
  for (const { count, textAt } of unread.get(observation) ?? []) {
    if (rest < count) return textAt(rest);
    rest -= count;
  }
  return observation.legal[index];
}

/** For a thinker on another thread. It lists its own moves, and need only know that it has a choice. */
export function withFewLegal(observation: Observation): Observation {
  const length = Math.min(2, countLegal(observation));
  const value = Array.from({ length }, (_, index) => legalAt(observation, index));
  const fields = Object.getOwnPropertyDescriptors(observation);
  return Object.defineProperties(
    {},
    { ...fields, legal: { value, enumerable: true } },
  ) as Observation;
}
