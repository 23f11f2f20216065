import { NO_CARD, NO_SEAT, highRankOf, suitOf } from '../../../authoring';
import type { Card, Policy } from '../../../authoring';
import { tripsWorth, worthAt, worthOf } from '../rules';
import type { Seen, Table } from '../rules';

/** What a careful player waits for. */
const SAFE_KNOCK = 25;
/** So little that it only settles ties, in favour of throwing the lowest card. */
const PER_RANK = 0.01;

/** The best that the first three cards of the hand could be, with this card in place of one. */
export function worthWith(t: Seen, card: Card): number {
  const [a, b, c, trips] = [t.hand.at(0), t.hand.at(1), t.hand.at(2), tripsWorth(t)];
  return Math.max(
    worthOf(card, b, c, trips),
    worthOf(a, card, c, trips),
    worthOf(a, b, card, trips),
  );
}

function bestDiscard(t: Seen): Card {
  const { hand } = t;
  let [best, most] = [NO_CARD, -Infinity];
  for (let i = 0; i < 4; i++) {
    const card = hand.at(i);
    const kept = worthOf(
      hand.at((i + 1) % 4),
      hand.at((i + 2) % 4),
      hand.at((i + 3) % 4),
      tripsWorth(t),
    );
    const rating = kept - PER_RANK * (highRankOf(card) + suitOf(card) / 4);
    if (card !== t.vars.taken && rating > most) [best, most] = [card, rating];
  }
  return best;
}

/** A fair beginner. It is the yardstick for the other levels, so it is never tuned. */
export const easy: Policy<Table> = (t, moves) => {
  if (t.phase === 'discarding') return moves.of('discard', bestDiscard(t));
  const worth = worthAt(t, t.seat);
  if (worth >= SAFE_KNOCK && t.vars.knocker === NO_SEAT) return moves.of('knock');
  if (worthWith(t, t.discard.top) > worth) return moves.of('hit');
  return moves.of(t.deck.size > 0 ? 'pick' : 'knock');
};
