import type { Card } from '../../cards/card';
import type { Pile, ReadonlyPile } from '../../cards/pile';
import type { Building } from './building';

/** How many cards some piles hold between them. */
export function cardsIn(piles: readonly ReadonlyPile[]): number {
  return piles.reduce((count, { size }) => count + size, 0);
}

/** Counting from the exposed end: the top card has a depth of 1. */
export function cardAt(pile: ReadonlyPile, depth: number): Card {
  return pile.at(pile.size - depth);
}

/** How many cards at the end of a pile are built on each other in this way. */
export function runLength(pile: ReadonlyPile, building: Building | undefined): number {
  let length = Math.min(pile.size, 1);
  while (length < pile.size && building?.fits(cardAt(pile, length), cardAt(pile, length + 1))) {
    length++;
  }
  return length;
}

/** Moves the last `count` cards of a pile together, in their order. */
export function moveRun(from: Pile, to: Pile, count: number): void {
  for (let depth = count; depth > 0; depth--) from.move(cardAt(from, depth), to);
}

/**
 * Deals in rows, from left to right, until each column has its size. With `under`, all but the last
 * card of each column go there, face down.
 */
export function dealColumns(
  t: { readonly deck: Pile; readonly columns: readonly Pile[]; readonly under?: readonly Pile[] },
  sizes: readonly number[],
): void {
  for (let row = 1; row <= Math.max(...sizes); row++) {
    sizes.forEach((size, i) => {
      if (row <= size) t.deck.deal(row < size && t.under ? t.under[i] : t.columns[i]);
    });
  }
}
