import { ACE, CardSet, KING, SPADES, SUITS, cardOf, simplePlay } from '../../../authoring';
import type { Policy, ReadonlyPile, Seat, Strategy } from '../../../authoring';
import { BAG_LIMIT, BAG_PENALTY, RANKING, TRICKS, contractOf } from '../rules';
import type { Table } from '../rules';
import { explain } from './hints';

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

/** Each bag at its share of a penalty, against the other side's. */
function leadInBags(t: Table, seat: Seat): number {
  const lead = t.lasting.bags[t.seatAfter(seat)] - t.lasting.bags[seat];
  return t.options.bags ? (lead * BAG_PENALTY) / BAG_LIMIT : 0;
}

export const strategy: Strategy<Table> = {
  easy,
  explain,
  review: { carriedOver: leadInBags },
};
