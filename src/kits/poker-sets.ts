// Poker's five-card hands as a shape of set, for climbing games. They go by the order of the pack.

import groupBy from 'lodash/groupBy';
import maxBy from 'lodash/maxBy';
import type { Card } from '../cards/card';
import { CardPack } from '../cards/pack';
import { subsetsOf, without } from '../cards/subsets';
import type { Sets } from '../engine/define/sets';
import { demand } from '../engine/errors';
import { KINDS } from './poker';
import type { PokerKind } from './poker';

type Cards = readonly Card[];

/** The hands that take five cards: a shape for a `cardsCommand`, and how they rank. */
export interface PokerSets extends Sets {
  /** For five cards that are one of the hands. */
  kindOf(cards: Cards): PokerKind;
  /** The greater wins: by kind, and then by the highest card of the three or four, or else of all. */
  strengthOf(cards: Cards): number;
}

const SIZE = 5;
/** More than any card's `orderOf`. */
const PER_KIND = 2 ** 12;

/**
 * Straights, flushes, full houses, fours with any fifth card, and straight flushes. A straight is
 * five ranks in a row in the pack's order, and does not go round the corner.
 * @example
 * const fives = pokerSets(pack);
 * const takes = sets.either(sets.ofOneRank({ max: 3 }), fives);
 */
export function pokerSets(pack: CardPack): PokerSets {
  demand(pack instanceof CardPack, 'pokerSets() needs a pack from definePack().');
  const among = (cards: Cards): Card[][] => {
    const suited = cards.filter((card) => pack.heightOf(card) < pack.ranks.length);
    const ranks = Object.values(groupBy(suited, pack.heightOf));
    const flushes = Object.values(groupBy(suited, pack.suitOf)).flatMap((suit) =>
      exactly(SIZE, suit),
    );
    return [...straights(ranks, pack), ...flushes, ...fullHouses(ranks), ...fours(ranks, suited)];
  };
  const kindOf = (cards: Cards): PokerKind => kindIn(cards, pack);
  const strengthOf = (cards: Cards): number => {
    const most = mostOfOneRank(cards, pack);
    const deciding = most.length >= 3 ? most : cards;
    return KINDS.indexOf(kindOf(cards)) * PER_KIND + Math.max(...deciding.map(pack.orderOf));
  };
  const wanted = 'a straight, flush, full house or four with another';
  return { wanted, min: SIZE, max: SIZE, among, kindOf, strengthOf };
}

function exactly(size: number, cards: Cards): Card[][] {
  return cards.length < size ? [] : subsetsOf(cards, { min: size, max: size });
}

/** `ranks` has the cards of each rank that is held, from the lowest. */
function straights(ranks: readonly Cards[], { heightOf }: CardPack): Card[][] {
  const extended = (starts: Card[][], rank: Cards): Card[][] =>
    starts.flatMap((start) => rank.map((card) => [...start, card]));
  return ranks.flatMap(([lowest], i) => {
    const five = ranks.slice(i, i + SIZE);
    const isRun = five.length === SIZE && heightOf(five[SIZE - 1][0]) - heightOf(lowest) < SIZE;
    return isRun ? five.reduce(extended, [[]]) : [];
  });
}

function fullHouses(ranks: readonly Cards[]): Card[][] {
  return ranks.flatMap((rank) =>
    exactly(3, rank).flatMap((three) => {
      const pairs = ranks.flatMap((other) => (other === rank ? [] : exactly(2, other)));
      return pairs.map((pair) => [...three, ...pair]);
    }),
  );
}

function fours(ranks: readonly Cards[], cards: Cards): Card[][] {
  const found = ranks.flatMap((rank) => exactly(4, rank));
  return found.flatMap((four) => without(cards, four).map((fifth) => [...four, fifth]));
}

function mostOfOneRank(cards: Cards, { heightOf }: CardPack): Cards {
  const alike = (card: Card): Cards => cards.filter((each) => heightOf(each) === heightOf(card));
  return maxBy(cards.map(alike), 'length') ?? [];
}

function kindIn(cards: Cards, pack: CardPack): PokerKind {
  const heights = cards.map(pack.heightOf);
  const ranks = new Set(heights).size;
  if (ranks <= 2) return mostOfOneRank(cards, pack).length > 3 ? 'four of a kind' : 'full house';
  const isFlush = cards.every((card) => pack.suitOf(card) === pack.suitOf(cards[0]));
  const isStraight = ranks === SIZE && Math.max(...heights) - Math.min(...heights) < SIZE;
  return isFlush ? (isStraight ? 'straight flush' : 'flush') : 'straight';
}
