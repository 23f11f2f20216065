// Ranks poker hands with bit arithmetic alone: there is no table to build or to miss in the cache.
// A set of ranks has the bit `1 << rank` for each, with aces high: bits 2 to 14.

import { countBits, highBit, lowBit } from '../cards/bits';
import { ACE, KING, highRankOf, rankName } from '../cards/card';
import type { Card } from '../cards/card';

/** From the weakest. */
export const KINDS = [
  'high card',
  'pair',
  'two pair',
  'three of a kind',
  'straight',
  'flush',
  'full house',
  'four of a kind',
  'straight flush',
] as const;
export type PokerKind = (typeof KINDS)[number];

const HIGH_CARD = 0;
const PAIR = 1;
const TWO_PAIR = 2;
const THREE_OF_A_KIND = 3;
const STRAIGHT = 4;
const FLUSH = 5;
const FULL_HOUSE = 6;
const FOUR_OF_A_KIND = 7;
const STRAIGHT_FLUSH = 8;

const HAND_SIZE = 5;
const MOST_CARDS = 7;
const ONE_SUIT = 0xffff;
/** The aces of the two suits that share a word. */
const LOW_ACES = 0x20002;
const ACE_SHIFT = 13;
/** A byte for each suit, set so that the fifth card counted into it carries to its top bit. */
const NO_CARDS_COUNTED = 0x7b7b7b7b;
const FIVE_COUNTED = 0x80808080 | 0;

/**
 * The strength of the best poker hand among at most seven cards of one pack, without jokers. The
 * greater value wins, and equal values tie.
 */
export function pokerValue(cards: readonly Card[]): number {
  if (cards.length > MOST_CARDS) throw tooMany(cards);
  let low = 0;
  let high = 0;
  let counts = NO_CARDS_COUNTED;
  for (let i = 0; i < cards.length; i++) {
    low |= lowBit(cards[i]);
    high |= highBit(cards[i]);
    counts = (counts + (1 << ((cards[i] >> 4) << 3))) | 0;
  }
  low = withAcesHigh(low);
  high = withAcesHigh(high);
  if ((counts & FIVE_COUNTED) === 0) return valueByRanks(low, high, cards.length - HAND_SIZE);
  // Seven cards that hold a flush have no room for a full house or four of a kind.
  const suit = (31 - Math.clz32(counts & FIVE_COUNTED)) >> 3;
  return valueOfFlush(((suit < 2 ? low : high) >>> (suit << 4)) & ONE_SUIT);
}

/** Which kind of hand a `pokerValue` is. */
export function pokerKind(value: number): PokerKind {
  return KINDS[value >> 26];
}

/** The ranks that make a hand and those that break ties, each from the highest, with aces as 14. */
function ranksOfValue(value: number): [made: number[], kickers: number[]] {
  const descending = Array.from({ length: 13 }, (_, i) => 14 - i);
  const ranksIn = (bits: number): number[] => descending.filter((rank) => (bits >> (rank - 2)) & 1);
  return [ranksIn(value >> 13), ranksIn(value)];
}

/** Sets of equally many ranks compare as numbers just as their cards do from the top. */
function packed(kind: number, made: number, kickers: number): number {
  return (kind << 26) | (made << 11) | (kickers >> 2);
}

function valueOfFlush(ranks: number): number {
  const top = topOfStraight(ranks);
  if (top !== 0) return packed(STRAIGHT_FLUSH, top, 0);
  return packed(FLUSH, withoutLowest(ranks, countBits(ranks) - HAND_SIZE), 0);
}

/** `spare` is how many of the cards do not count. */
function valueByRanks(low: number, high: number, spare: number): number {
  const inEither = low | high;
  const inBoth = low & high;
  const ranks = (inEither | (inEither >> 16)) & ONE_SUIT;
  const twice = (inBoth | (inBoth >> 16) | (inEither & (inEither >> 16))) & ONE_SUIT;
  const thrice = (inBoth & (inEither >> 16)) | ((inBoth >> 16) & inEither);
  const four = inBoth & (inBoth >> 16);
  const hasTwoSets = (twice & (twice - 1)) !== 0;
  if (four !== 0) return packed(FOUR_OF_A_KIND, four, highest(ranks ^ four));
  if (thrice !== 0 && hasTwoSets) {
    return packed(FULL_HOUSE, highest(thrice), highest(twice ^ highest(thrice)));
  }
  const top = topOfStraight(ranks);
  if (top !== 0) return packed(STRAIGHT, top, 0);
  if (hasTwoSets) {
    const pairs = highest(twice) | highest(twice ^ highest(twice));
    return packed(TWO_PAIR, pairs, highest(ranks ^ pairs));
  }
  const kind = thrice !== 0 ? THREE_OF_A_KIND : twice !== 0 ? PAIR : HIGH_CARD;
  return packed(kind, twice, withoutLowest(ranks ^ twice, spare));
}

function withAcesHigh(word: number): number {
  return (word & ~LOW_ACES) | ((word & LOW_ACES) << ACE_SHIFT);
}

/** The top rank of the highest five in a row, or 0. An ace counts at either end. */
function topOfStraight(ranks: number): number {
  const all = ranks | ((ranks >> ACE_SHIFT) & 2);
  const twos = all & (all << 1);
  return highest(twos & (twos << 2) & (all << 4));
}

function highest(ranks: number): number {
  return (0x80000000 >>> Math.clz32(ranks)) & ranks;
}

function withoutLowest(ranks: number, count: number): number {
  let rest = ranks;
  for (let dropped = 0; dropped < count; dropped++) rest &= rest - 1;
  return rest;
}

function tooMany({ length }: readonly Card[]): RangeError {
  return new RangeError(`A poker hand is chosen from at most ${MOST_CARDS} cards, not ${length}.`);
}

/** The best poker hand among some cards. */
export interface PokerHand {
  /** As `pokerValue` gives it. */
  readonly value: number;
  readonly kind: PokerKind;
  /** "two pair, jacks and nines" */
  readonly name: string;
  /** The five that count (all, if there are fewer), the most telling first: 9S 9D AH 7C 4C. */
  readonly cards: readonly Card[];
}

const HIGH_ACE = KING + 1;

const one = (rank: number): string => rankName(rank === HIGH_ACE ? ACE : rank);
const many = (rank: number): string => (rank === 6 ? 'sixes' : `${one(rank)}s`);

/** Each gets the ranks that decide the hand, the most telling first. */
const NAMES: Readonly<Record<PokerKind, (first: number, second: number) => string>> = {
  'high card': (top) => (top === undefined ? 'no cards' : `${one(top)} high`),
  pair: (rank) => `a pair of ${many(rank)}`,
  'two pair': (higher, lower) => `two pair, ${many(higher)} and ${many(lower)}`,
  'three of a kind': (rank) => `three ${many(rank)}`,
  straight: (top) => `a straight to the ${one(top)}`,
  flush: (top) => `a flush, ${one(top)} high`,
  'full house': (three, two) => `a full house, ${many(three)} over ${many(two)}`,
  'four of a kind': (rank) => `four ${many(rank)}`,
  'straight flush': (top) =>
    top === HIGH_ACE ? 'a royal flush' : `a straight flush to the ${one(top)}`,
};

/**
 * Names the best hand among at most seven cards, and picks out the five that count. Of two cards
 * that would do equally, it takes the earlier. To compare hands, `pokerValue` is far faster.
 */
export function pokerHand(cards: readonly Card[]): PokerHand {
  const value = pokerValue(cards);
  const kind = pokerKind(value);
  const ranks = ranksOfValue(value).flat();
  // Ranks that the value leaves out are the rest of a straight, in which the ace can only be low.
  const placeOf = (card: Card): number =>
    ranks.includes(highRankOf(card))
      ? ranks.indexOf(highRankOf(card))
      : 2 * HIGH_ACE - (highRankOf(card) % HIGH_ACE);
  const five = withoutSpares(cards, value).sort((a, b) => placeOf(a) - placeOf(b));
  return { value, kind, name: NAMES[kind](ranks[0], ranks[1]), cards: five };
}

function withoutSpares(cards: readonly Card[], value: number): Card[] {
  let kept = [...cards];
  for (let i = kept.length - 1; i >= 0 && kept.length > 5; i--) {
    const rest = kept.filter((_, index) => index !== i);
    if (pokerValue(rest) === value) kept = rest;
  }
  return kept;
}
