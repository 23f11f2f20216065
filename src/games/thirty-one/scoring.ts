import { SUITS, rankOf, suitOf } from '../../authoring';
import type { Card, Seat, Suit } from '../../authoring';
import type { Seen } from './table';

/** By rank, from the ace at 1. */
const VALUES = [0, 11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10];

export function valueOf(card: Card): number {
  return VALUES[rankOf(card)];
}

function totalIn(suit: Suit, card: Card): number {
  return +(suitOf(card) === suit) * valueOf(card);
}

/** What three cards are worth: their best one-suit total, or `trips` for three of a kind. */
export function worthOf(a: Card, b: Card, c: Card, trips: number): number {
  const withA = valueOf(a) + totalIn(suitOf(a), b) + totalIn(suitOf(a), c);
  const withB = valueOf(b) + totalIn(suitOf(b), c);
  const isTrips = rankOf(a) === rankOf(b) && rankOf(b) === rankOf(c);
  return Math.max(withA, withB, valueOf(c), isTrips ? trips : 0);
}

export function tripsWorth({ options: { trips } }: Seen): number {
  if (trips === 'off') return 0;
  return trips === '30' ? 30 : 30.5;
}

/** What a seat's three cards are worth. */
export function worthAt(t: Seen, seat: Seat): number {
  const hand = t.hands[seat];
  return worthOf(hand.at(0), hand.at(1), hand.at(2), tripsWorth(t));
}

/** The suit in which these cards add up to most. */
export function bestSuit(cards: readonly Card[]): Suit {
  const totals = SUITS.map((suit) => cards.reduce((sum, card) => sum + totalIn(suit, card), 0));
  return totals.indexOf(Math.max(...totals));
}
