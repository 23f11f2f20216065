import { CardSet, RANKS, CLUBS, cardOf, pipsOf, rankOf } from '../../../authoring';
import type { Card, Policy } from '../../../authoring';
import { pointsOfShow } from '../scoring';
import { otherThan } from '../table';
import type { Seen, Table } from '../table';
import { bestDiscard, pointsAfter, unseenBy } from './heuristics';
import type { Split } from './heuristics';

/** Among equals it plays high, to keep low cards for the end of the count. */
const PER_PIP = 0.01;
/** A reply can often be answered in turn, so only this share of it is feared. */
const RISK = 0.6;

/** A club player's idea of what two cards add to a crib. */
function promiseOf([one, other]: Split['thrown']): number {
  const fives = [one, other].filter((card) => rankOf(card) === 5).length;
  const gap = Math.abs(rankOf(one) - rankOf(other));
  const isScoring = gap === 0 || pipsOf(one) + pipsOf(other) === 15;
  return 1.5 * fives + (isScoring ? 1.5 : 0) + (gap === 1 ? 0.7 : 0);
}

function meritOfSplit(t: Seen, starters: readonly Card[], { kept, thrown }: Split): number {
  const total = starters.reduce((sum, starter) => sum + pointsOfShow(kept, starter, false), 0);
  return total / starters.length + (t.seat === t.dealer.seat ? 1 : -1) * promiseOf(thrown);
}

/** Roughly what the reply to a card will score. */
function riskOf(t: Seen, unseen: CardSet, card: Card): number {
  const total = RANKS.reduce(
    (sum, rank) =>
      sum + unseen.and(CardSet.rank(rank)).size * pointsAfter(t, card, cardOf(rank, CLUBS)),
    0,
  );
  return (t.hands[otherThan(t.seat)].size * total) / unseen.size;
}

/** Keeps the hand that averages most, minds whose crib it is, and looks one card ahead. */
export const normal: Policy<Table> = (t, moves) => {
  const unseen = unseenBy(t);
  if (t.phase === 'discarding') {
    const starters = [...unseen];
    return bestDiscard(t, moves, (split) => meritOfSplit(t, starters, split));
  }
  const meritOf = (card: Card): number =>
    pointsAfter(t, card) - RISK * riskOf(t, unseen, card) + PER_PIP * pipsOf(card);
  return moves.of('play', moves.cards('play').best(meritOf));
};
