import { ACE, SUITS, pipsOf, rankOf, suitOf } from '../../authoring';
import type { Card, ReadonlyPile, Suit } from '../../authoring';

export function valueOf(card: Card): number {
  return rankOf(card) === ACE ? 11 : pipsOf(card);
}

function totalIn(suit: Suit, card: Card): number {
  return suitOf(card) === suit ? valueOf(card) : 0;
}

/** What three cards are worth: their best one-suit total, or `trips` for three of a kind. */
export function worthOf(a: Card, b: Card, c: Card, trips: number): number {
  const withA = valueOf(a) + totalIn(suitOf(a), b) + totalIn(suitOf(a), c);
  const withB = valueOf(b) + totalIn(suitOf(b), c);
  const isTrips = rankOf(a) === rankOf(b) && rankOf(b) === rankOf(c);
  return Math.max(withA, withB, valueOf(c), isTrips ? trips : 0);
}

/** What four cards would be worth without the one at `index`. */
export function worthWithout(hand: ReadonlyPile, index: number, trips: number): number {
  const [a, b, c] = [index > 0 ? 0 : 1, index > 1 ? 1 : 2, index > 2 ? 2 : 3];
  return worthOf(hand.at(a), hand.at(b), hand.at(c), trips);
}

/** The suit in which these cards add up to most. */
export function bestSuit(cards: readonly Card[]): Suit {
  const totals = SUITS.map((suit) => cards.reduce((sum, card) => sum + totalIn(suit, card), 0));
  return totals.indexOf(Math.max(...totals));
}
