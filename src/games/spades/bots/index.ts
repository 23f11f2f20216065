import { ACE, CardSet, KING, SPADES, SUITS, cardOf, simplePlay } from '../../../authoring';
import type { Policy, ReadonlyPile, Strategy } from '../../../authoring';
import { RANKING, TRICKS, contractOf } from '../rules';
import type { Table } from '../rules';
import { hard, leadInBags } from './hard';
import { explain } from './hints';
import { normal } from './normal';

function countWinners(hand: ReadonlyPile): number {
  const length = (suit: number): number => hand.count(CardSet.suit(suit));
  const kings = SUITS.filter((suit) => hand.has(cardOf(KING, suit)) && length(suit) > 1);
  return hand.count(CardSet.rank(ACE)) + kings.length + Math.max(0, length(SPADES) - 3);
}

/** A fair beginner. It is the yardstick for the other levels, so it is never tuned. */
const easy: Policy<Table> = (t, moves) => {
  if (t.phase === 'playing') return moves.of('play', simplePlay(t, RANKING, moves.cards('play')));
  const most = TRICKS - contractOf(t, t.seat);
  return moves.of('bid', Math.min(most, Math.max(1, countWinners(t.hand))));
};

export const strategy: Strategy<Table> = {
  easy,
  normal,
  hard,
  explain,
  review: { carriedOver: leadInBags },
};
