// What the other player is likely to hold, from what they have played.

import { CLUBS, CardSet, RANKS, cardOf, pipsOf, rankOf } from '../../../authoring';
import type { Card, Situation } from '../../../authoring';
import { LIMIT, pointsOfPlay } from '../scoring';
import { cardsPlayedBy, otherThan } from '../table';
import type { Seen, Table } from '../table';

/** How much likelier a card is to have been kept: for itself, and for each that it goes with. */
const KEPT = { five: 1.4, pair: 1.8, neighbour: 1.5, fifteen: 1.5 };
/** How often a player holds back a card that would have scored more. */
const HELD_BACK = 0.15;

function affinityOf(card: Card, other: Card): number {
  const gap = Math.abs(rankOf(card) - rankOf(other));
  const forRank = gap === 0 ? KEPT.pair : gap === 1 ? KEPT.neighbour : 1;
  return forRank * (pipsOf(card) + pipsOf(other) === 15 ? KEPT.fifteen : 1);
}

/** Whether this card would ever have scored more than the one that the seat played instead. */
function wasPassedOver(t: Seen, card: Card): boolean {
  let [series, count]: [Card[], number] = [[], 0];
  return [...t.played].some((played, i) => {
    if (count + pipsOf(played) > LIMIT) [series, count] = [[], 0];
    const pointsOf = (each: Card): number =>
      count + pipsOf(each) > LIMIT ? 0 : pointsOfPlay([...series, each], count + pipsOf(each));
    const isBetter = t.vars.playedBy[i] !== t.seat && pointsOf(card) > pointsOf(played);
    [series, count] = [[...series, played], count + pipsOf(played)];
    return isBetter;
  });
}

/** By rank: how many cards of it they may hold, and how likely each of those is. */
export interface Holdings {
  readonly copies: number[];
  readonly weights: readonly number[];
}

export function holdingsOf({ t, mayHold }: Situation<Table>): Holdings {
  const rival = otherThan(t.seat);
  const [possible, shown] = [mayHold(rival), cardsPlayedBy(t, rival)];
  const weightOf = (card: Card): number => {
    const alone = rankOf(card) === 5 ? KEPT.five : 1;
    const kept = shown.reduce((odds, other) => odds * affinityOf(card, other), alone);
    return wasPassedOver(t, card) ? HELD_BACK * kept : kept;
  };
  return {
    copies: [0, ...RANKS.map((rank) => possible.and(CardSet.rank(rank)).size)],
    weights: [0, ...RANKS.map((rank) => weightOf(cardOf(rank, CLUBS)))],
  };
}
