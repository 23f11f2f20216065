// Who plays with whom in one round, which may be secret. Teams are for the score sheet, and a seat
// that is on none of a game's sides plays with its team.

import type { Seat } from '../../cards/card';
import { HiddenPileError } from '../errors';
import { namesOfSeats, sameTeam } from './teams';
import type { Seated } from './teams';

/** Where a table keeps the tests of its game's sides, in the order declared. */
export const SIDES = Symbol('sides');

export type SideTests = readonly ((t: never, seat: Seat) => boolean)[];

function testsOf(t: Seated): SideTests {
  return (t as Seated & { readonly [SIDES]: SideTests })[SIDES];
}

export function hasSides(t: Seated): boolean {
  return testsOf(t).length > 0;
}

/** The index of the first side whose test a seat passes, or -1. */
export function sideIndexOf(t: Seated, seat: Seat): number {
  const tests = testsOf(t);
  for (let index = 0; index < tests.length; index++) {
    if (tests[index](t as never, seat)) return index;
  }
  return -1;
}

/** Whether two seats play together in this round. On a `Seen` table it throws if that is secret. */
export function sameSide(t: Seated, one: Seat, other: Seat): boolean {
  if (one === other || !hasSides(t)) return sameTeam(t, one, other);
  const side = sideIndexOf(t, one);
  return side === sideIndexOf(t, other) && (side >= 0 || sameTeam(t, one, other));
}

/** Whether the viewer of a `Seen` table knows that two seats play together. */
export function knownSameSide(t: Seated, one: Seat, other: Seat): boolean {
  return unlessSecret(() => sameSide(t, one, other)) ?? false;
}

export function unlessSecret<Answer>(ask: () => Answer): Answer | undefined {
  try {
    return ask();
  } catch (error) {
    if (error instanceof HiddenPileError) return undefined;
    throw error;
  }
}

/** The seats of a seat's side, itself included, in order. */
export function sideOf(t: Seated, seat: Seat): Seat[] {
  const seats: Seat[] = [];
  for (let each = 0; each < t.seats; each++) if (sameSide(t, seat, each)) seats.push(each);
  return seats;
}

/** A seat's side as the start of a template, as `teamName` gives its team. */
export function sideName(t: Seated, seat: Seat): string {
  return namesOfSeats(sideOf(t, seat));
}

/** Adds to the score of everyone on a seat's side. A team's shared score gets the points once. */
export function awardSide(
  t: Seated & { award(seat: Seat, points: number): void },
  seat: Seat,
  points: number,
): void {
  const side = sideOf(t, seat);
  for (const each of side) {
    if (side.find((first) => sameTeam(t, first, each)) === each) t.award(each, points);
  }
}

/** By seat, the mean of its side's points in this round. */
export function pooledPoints(
  t: Seated & { readonly points: readonly number[] },
): readonly number[] {
  const { points } = t;
  if (!hasSides(t) || points.every((each) => each === 0)) return points;
  return points.map((_, seat) => {
    const side = sideOf(t, seat);
    return side.reduce((sum, each) => sum + points[each], 0) / side.length;
  });
}
