import { CardSet, suitOf } from '../../../authoring';
import type { Card, Strategy, Suit } from '../../../authoring';
import { EIGHTS } from '../rules';
import type { Seen, Table } from '../rules';
import { hard } from './hard';
import { explain } from './hints';
import { normal, playerWho } from './normal';

function lengthOf(t: Seen, suit: Suit): number {
  return t.hand.count(CardSet.suit(suit));
}

function fromLongestSuit(t: Seen, card: Card): number {
  return EIGHTS.has(card) ? 0 : lengthOf(t, suitOf(card));
}

const easy = playerWho(fromLongestSuit, lengthOf);

export const strategy: Strategy<Table> = { easy, normal, hard, explain };
