import { listOf } from '../../text/english';
import { demand, isObject } from '../errors';

export const MAX_SEATS = 9;

/** As a table declares them. The first in `oneOf` is the default. */
export type SeatsSpec =
  number | readonly [number, number, number?] | { readonly oneOf: readonly number[] };

/** The sizes of table that a game is played at. */
export interface SeatCounts {
  readonly min: number;
  readonly max: number;
  readonly initial: number;
  /** Every one of them, rising. There may be gaps. */
  readonly counts: readonly number[];
}

const POSSIBLE = Array.from({ length: MAX_SEATS }, (_, i) => i + 1);
const WANTED = `"seats" must be a number or [fewest, most], within 1 to ${MAX_SEATS}, or like { oneOf: [4, 2] }.`;

export function seatCountsOf(spec: SeatsSpec): SeatCounts {
  const named = [isObject(spec) && 'oneOf' in spec ? spec.oneOf : spec].flat() as number[];
  const isRange = Array.isArray(spec);
  const [first, last, initial = first] = isRange ? named : [named[0]];
  const counts = POSSIBLE.filter((n) => (isRange ? n >= first && n <= last : named.includes(n)));
  demand(counts.includes(initial) && named.every((n = initial) => counts.includes(n)), WANTED);
  return { min: counts[0], max: counts[counts.length - 1], initial, counts };
}

/** The smallest table with so many seats, if there is one. */
export function tableFor({ counts }: SeatCounts, seats: number): number | undefined {
  return counts.find((count) => count >= seats);
}

/** "4", "2 to 6", "2 or 4" */
export function seatsText({ min, max, counts }: SeatCounts, to: string = ' to '): string {
  return min < max && counts.length > max - min ? `${min}${to}${max}` : listOf(counts, 'or');
}
