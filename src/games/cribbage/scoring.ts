import { JACK, cardOf, pipsOf, rankOf, suitOf } from '../../authoring';
import type { Card } from '../../authoring';

export const LIMIT = 31;
export const SHORTEST_RUN = 3;
/** A loser who is more than this short of the target is skunked. */
export const SKUNK = 30;

/** Two points for each pair among so many cards of one rank. */
export function pointsOfKind(cards: number): number {
  return cards * (cards - 1);
}

/** How many cards of one rank end a series. */
export function kindAtEnd(series: readonly Card[]): number {
  const last = series.length - 1;
  let cards = 1;
  while (cards <= last && rankOf(series[last - cards]) === rankOf(series[last])) cards++;
  return cards;
}

/** Whether ranks, as bits, have no gap: only then does adding the lowest carry past them all. */
function isUnbroken(ranks: number): boolean {
  return ((ranks + (ranks & -ranks)) & ranks) === 0;
}

/** The length of the longest run, in any order, that ends a series; or 0. */
export function runAtEnd(series: readonly Card[]): number {
  let seen = 0;
  let longest = 0;
  for (let length = 1; length <= series.length; length++) {
    const rank = rankOf(series[series.length - length]);
    if (seen & (1 << rank)) break;
    seen |= 1 << rank;
    if (length >= SHORTEST_RUN && isUnbroken(seen)) longest = length;
  }
  return longest;
}

/** What the last card of a series scores, having brought it to this count. */
export function pointsOfPlay(series: readonly Card[], count: number): number {
  const forCount = count === 15 || count === LIMIT ? 2 : 0;
  return forCount + pointsOfKind(kindAtEnd(series)) + runAtEnd(series);
}

function countFifteens(cards: readonly Card[], from = 0, wanted = 15): number {
  let ways = 0;
  for (let i = from; i < cards.length; i++) {
    const rest = wanted - pipsOf(cards[i]);
    if (rest >= 0) ways += rest === 0 ? 1 : countFifteens(cards, i + 1, rest);
  }
  return ways;
}

/** Fifteens, pairs and runs: all that does not depend on suits. */
export function pointsOfRanks(cards: readonly Card[]): number {
  const held = new Array<number>(15).fill(0);
  for (const card of cards) held[rankOf(card)]++;
  let [points, length, runs] = [2 * countFifteens(cards), 0, 1];
  for (const copies of held) {
    if (copies === 0 && length >= SHORTEST_RUN) points += length * runs;
    length = copies === 0 ? 0 : length + 1;
    runs = copies === 0 ? 1 : runs * copies;
    points += pointsOfKind(copies);
  }
  return points;
}

export function pointsOfFlush(cards: readonly Card[], starter: Card, isCrib: boolean): number {
  if (cards.some((card) => suitOf(card) !== suitOf(cards[0]))) return 0;
  if (suitOf(starter) === suitOf(cards[0])) return 5;
  return isCrib ? 0 : 4;
}

/** The jack that scores a point in a show. */
export function nobOf(starter: Card): Card {
  return cardOf(JACK, suitOf(starter));
}

export function pointsOfShow(cards: readonly Card[], starter: Card, isCrib: boolean): number {
  const forNob = Number(cards.includes(nobOf(starter)));
  return pointsOfRanks([...cards, starter]) + pointsOfFlush(cards, starter, isCrib) + forNob;
}
