// Teams sit alternately, so a seat's team is its number modulo the number of teams. In a game
// without them, each seat is a team of one.

import type { Seat } from '../../cards/card';
import { listOf } from '../../text/english';

/** Where a table keeps its number of teams: a symbol, since any name may be a game's pile. */
export const TEAMS = Symbol('teams');

/** A table, whole or as one seat sees it. */
export interface Seated {
  readonly seats: number;
}

export function countTeams(t: Seated): number {
  return (t as Seated & { readonly [TEAMS]: number })[TEAMS];
}

/** Whether two seats play for the same team. A seat is on its own team. */
export function sameTeam(t: Seated, one: Seat, other: Seat): boolean {
  return (one - other) % countTeams(t) === 0;
}

/** The next seat to the left on the same team; with no partner, the seat itself. */
export function partnerOf(t: Seated, seat: Seat): Seat {
  const teams = countTeams(t);
  return seat + teams < t.seats ? seat + teams : seat % teams;
}

/** The seats of a seat's team, itself included, in order. */
export function teamOf(t: Seated, seat: Seat): Seat[] {
  return withPartners(t, [seat]);
}

/** A seat's team as the start of a template: each listener hears "You and North", or two names. */
export function teamName(t: Seated, seat: Seat): string {
  return namesOfSeats(teamOf(t, seat));
}

export function namesOfSeats(seats: readonly Seat[]): string {
  return listOf(seats.map((each, i) => (i === 0 ? `{Seat:${each}}` : `{seat:${each}}`)));
}

export function withPartners(t: Seated, seats: readonly Seat[]): Seat[] {
  const everyone = Array.from({ length: t.seats }, (_, seat) => seat);
  return everyone.filter((each) => seats.some((seat) => sameTeam(t, seat, each)));
}
