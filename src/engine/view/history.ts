// An observation's history is as long as the match. It is copied only if somebody reads it whole,
// so that a bot's move need not get dearer as the match goes on.

import type { PastMove } from '../define/strategy';
import type { Observation } from './view';

/** A list of moves that only grows, and how long it was when the observation was made. */
const sources = new WeakMap<Observation, { moves: readonly PastMove[]; length: number }>();

export function withHistory(
  rest: Omit<Observation, 'history'>,
  moves: readonly PastMove[],
): Observation {
  const { length } = moves;
  let copy: readonly PastMove[] | undefined;
  const get = (): readonly PastMove[] => (copy ??= moves.slice(0, length));
  const set = (history: readonly PastMove[]): void => {
    copy = history;
    sources.delete(observation);
  };
  const history = { get, set, enumerable: true, configurable: true };
  const observation = Object.defineProperty(rest, 'history', history) as Observation;
  sources.set(observation, { moves, length });
  return observation;
}

export function historyLength(observation: Observation): number {
  return (sources.get(observation) ?? observation.history).length;
}

export function historyFrom(observation: Observation, index: number): readonly PastMove[] {
  const source = sources.get(observation);
  return source ? source.moves.slice(index, source.length) : observation.history.slice(index);
}

export function historyOfRound(observation: Observation): readonly PastMove[] {
  const moves = sources.get(observation)?.moves ?? observation.history;
  let start = historyLength(observation);
  while (moves[start - 1]?.round === observation.round) start--;
  return historyFrom(observation, start);
}

/** Whether every move of the earlier observation still stands in the later one. */
export function continues(later: Observation, earlier: Observation): boolean {
  const [now, then] = [sources.get(later), sources.get(earlier)];
  if (now && now.moves === then?.moves) return now.length >= then.length;
  return earlier.history.every((move, i) => isSameMove(move, later.history[i]));
}

function isSameMove(a: PastMove, b: PastMove | undefined): boolean {
  const argumentsOf = (move: PastMove): string => `${move.arguments ?? move.argument}`;
  return a.seat === b?.seat && a.command === b.command && argumentsOf(a) === argumentsOf(b);
}
