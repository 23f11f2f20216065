import { isRed, rankOf, suitOf } from '../../cards/card';
import type { Card } from '../../cards/card';

/** Which card may lie on which. */
export interface Building {
  /** Finishes a refusal: "7D can't go on 9S: build down in alternate colours." */
  readonly rule: string;
  fits(card: Card, onto: Card): boolean;
}

const isNextDown = (card: Card, onto: Card): boolean => rankOf(card) === rankOf(onto) - 1;

export const DOWN: Building = { rule: 'down in any suit', fits: isNextDown };

export const DOWN_IN_SUIT: Building = {
  rule: 'down in one suit',
  fits: (card, onto) => isNextDown(card, onto) && suitOf(card) === suitOf(onto),
};

export const DOWN_IN_ALTERNATE_COLOURS: Building = {
  rule: 'down in alternate colours',
  fits: (card, onto) => isNextDown(card, onto) && isRed(card) !== isRed(onto),
};

export const UP_IN_SUIT: Building = {
  rule: 'up in one suit',
  fits: (card, onto) => DOWN_IN_SUIT.fits(onto, card),
};
