import { highRankOf, rankOf, suitOf } from './card';
import type { Card, Seat } from './card';
import { Pile } from './pile';
import type { PileSetup } from './pile';

/** How a hand is laid out for its holder. */
export interface HandOrder {
  readonly by?: 'suit' | 'rank';
  readonly aces?: 'low' | 'high';
}

export function sortCards(cards: Iterable<Card>, { by, aces }: HandOrder = {}): Card[] {
  const height = aces === 'high' ? highRankOf : rankOf;
  const place = (card: Card): number =>
    by === 'rank' ? height(card) * 16 + suitOf(card) : suitOf(card) * 16 + height(card);
  return [...cards].sort((a, b) => place(a) - place(b));
}

/** The cards that one seat holds and the others cannot see. */
export class Hand extends Pile {
  readonly seat: Seat;

  /** @internal */
  constructor(setup: PileSetup, seat: Seat) {
    super(setup);
    this.seat = seat;
  }

  sorted(order?: HandOrder): Card[] {
    return sortCards(this, order);
  }
}
