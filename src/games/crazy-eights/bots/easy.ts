import { CardSet, suitOf } from '../../../authoring';
import type { Card, Suit } from '../../../authoring';
import { EIGHTS } from '../table';
import type { Seen } from '../table';
import { playerWho } from './heuristics';

function lengthOf(t: Seen, suit: Suit): number {
  return t.hand.count(CardSet.suit(suit));
}

function fromLongestSuit(t: Seen, card: Card): number {
  return EIGHTS.has(card) ? 0 : lengthOf(t, suitOf(card));
}

export const easy = playerWho(fromLongestSuit, lengthOf);
