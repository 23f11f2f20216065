// What a side has promised and taken, and what that is worth. A side is named by either seat.

import { Ranking, SPADES, partnerOf } from '../../authoring';
import type { Seat } from '../../authoring';
import { NIL } from './table';
import type { Seen } from './table';

export const RANKING = new Ranking({ trumps: SPADES });
export const POINTS_PER_TRICK = 10;
export const NIL_POINTS = 100;
export const BAG_LIMIT = 10;
export const BAG_PENALTY = 100;
export const LOSING_SCORE = -200;

export function contractOf(t: Seen, seat: Seat): number {
  const { bids } = t.vars;
  return Math.max(0, bids[seat]) + Math.max(0, bids[partnerOf(t, seat)]);
}

/** The side's tricks that count towards its contract. */
export function tricksCounted(t: Seen, seat: Seat): number {
  return countedFor(t, seat) + countedFor(t, partnerOf(t, seat));
}

function countedFor({ vars, options }: Seen, seat: Seat): number {
  return vars.bids[seat] === NIL && options['nil-tricks'] === 'bags' ? 0 : vars.tricksWon[seat];
}

/** The tricks that the side still needs. */
export function shortfallOf(t: Seen, seat: Seat): number {
  return Math.max(0, contractOf(t, seat) - tricksCounted(t, seat));
}

/** The side's tricks in this round that do nothing for its contract. */
export function bagsOf(t: Seen, seat: Seat): number {
  const taken = t.vars.tricksWon[seat] + t.vars.tricksWon[partnerOf(t, seat)];
  return taken - Math.min(contractOf(t, seat), tricksCounted(t, seat));
}

/** Whether a seat has bid nil, and taken no trick. */
export function isOnNil({ vars }: Seen, seat: Seat): boolean {
  return vars.bids[seat] === NIL && vars.tricksWon[seat] === 0;
}
