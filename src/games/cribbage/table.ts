import { defineTable, int, perSeat } from '../../authoring';
import type { Card, Seat } from '../../authoring';

export const DEALT = 6;
export const KEPT = 4;

export const table = defineTable({
  seats: 2,
  phases: ['discarding', 'playing', 'showing'],
  // Each half of the crib is known to the player who laid it away.
  piles: { crib: 'hidden each', starter: 'faceUp', played: 'faceUp' },
  vars: {
    count: 0,
    /** Where in `played` this count began. */
    start: 0,
    playedBy: new Array<Seat>(2 * KEPT).fill(0),
    saidGo: false,
    /** How many of the three shows have been counted. */
    shown: 0,
  },
  lasting: { backPeg: perSeat(0) },
  options: { target: int(121, [1, 1000], 'The score that wins.') },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

export function otherThan(seat: Seat): Seat {
  return 1 - seat;
}

/** The cards of the count in progress, in the order of play. */
export function seriesOf(t: Seen): Card[] {
  const series = [];
  for (let i = t.vars.start; i < t.played.size; i++) series.push(t.played.at(i));
  return series;
}

export function cardsPlayedBy(t: Seen, seat: Seat): Card[] {
  const cards = [];
  for (let i = 0; i < t.played.size; i++)
    if (t.vars.playedBy[i] === seat) cards.push(t.played.at(i));
  return cards;
}

/** Four cards that are counted with the starter. */
export interface Show {
  readonly seat: Seat;
  readonly cards: readonly Card[];
  readonly isCrib: boolean;
}

/** In the order that they are counted, once all the cards are played and the crib is turned up. */
export function showsOf(t: Seen): Show[] {
  const [dealer, other] = [t.dealer.seat, otherThan(t.dealer.seat)];
  return [
    { seat: other, cards: cardsPlayedBy(t, other), isCrib: false },
    { seat: dealer, cards: cardsPlayedBy(t, dealer), isCrib: false },
    { seat: dealer, cards: [...t.crib[0], ...t.crib[1]], isCrib: true },
  ];
}
