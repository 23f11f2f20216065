// What the cards are worth, and which beats which.

import { CardSet, HEARTS, card, highRankOf, suitOf } from '../../authoring';
import type { Card, ReadonlyPile } from '../../authoring';

export const QUEEN_OF_SPADES = card('QS');
export const JACK_OF_DIAMONDS = card('JD');
export const ALL_POINTS = 26;
export const JACK_POINTS = -10;

const ALL_HEARTS = CardSet.suit(HEARTS);
export const HARMLESS = CardSet.where((each) => !ALL_HEARTS.has(each) && each !== QUEEN_OF_SPADES);

export function beats(played: Card, best: Card): boolean {
  return suitOf(played) === suitOf(best) && highRankOf(played) > highRankOf(best);
}

export function isPoint(each: Card): boolean {
  return !HARMLESS.has(each);
}

export function pointsIn(pile: ReadonlyPile): number {
  return pile.count(ALL_HEARTS) + (pile.has(QUEEN_OF_SPADES) ? 13 : 0);
}

/** Whether the pile holds the jack of diamonds, at a table where it counts. */
export function hasJack(pile: ReadonlyPile, options: { readonly jack: boolean }): boolean {
  return options.jack && pile.has(JACK_OF_DIAMONDS);
}
