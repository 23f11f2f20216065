import { beaterOf } from '../scoring';
import { THROWS } from '../table';
import type { Seen } from '../table';

/** Gives a reason only if the throws on show bear it out. */
export function explain(t: Seen, command: string): string | undefined {
  const recent = [...t.lasting.recent[t.seatAfter(t.seat)]].map(Number);
  const beaten = recent.filter((thrown) => THROWS[beaterOf(thrown)] === command);
  if (beaten.length < 3 || beaten.length < 0.7 * recent.length) return undefined;
  const who = t.seat === 0 ? 'the dealer' : 'your opponent';
  return `${who} threw ${THROWS[beaten[0]]} in ${beaten.length} of the last ${recent.length}`;
}
