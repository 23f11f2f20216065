// Measures of a table that mean something in most card games. Nobody says which matter in this one,
// or which way: practice finds that out. Each is scaled to about 1.

import { countBits } from '../../cards/bits';
import {
  JOKER,
  KING,
  RANKS,
  SUITS,
  cardOf,
  highRankOf,
  pipsOf,
  rankOf,
  suitOf,
} from '../../cards/card';
import type { Card } from '../../cards/card';
import { EVERYONE } from '../../cards/pile';
import type { Pile } from '../../cards/pile';
import { isPerSeat } from '../../engine/table/layout';
import type { Table } from '../../engine/table/table';
import type { VarsSpec } from '../../engine/table/variables';

/** More than a position, or any one argument, has. */
export const MAX_FEATURES = 96;

/** Which of a game's piles and variables are measured: the first few of each kind. */
export interface Parts {
  /** Pile ids. */
  readonly shared: readonly number[];
  readonly faceUp: readonly number[];
  /** Of the piles that each seat has, the id of seat 0's. */
  readonly eachSeats: readonly number[];
  /** The names of variables. */
  readonly numbers: readonly string[];
  readonly numbersBySeat: readonly string[];
}

export function partsOf(t: Table): Parts {
  const named = t as unknown as Record<string, Pile | Pile[]>;
  const piles = (perSeat: boolean): Pile[][] =>
    Object.entries(t.layout.piles)
      .filter(([, kind]) => isPerSeat(kind) === perSeat)
      .map(([name]) => [named[name]].flat());
  const shared = [t.deck, ...piles(false).flat()];
  const faceUp = shared.filter((pile) => pile.setup.seenBy === EVERYONE);
  const ids = (list: Pile[], most: number): number[] => list.slice(0, most).map((p) => p.setup.id);
  const { vars } = t.layout;
  return {
    shared: ids(shared, 24),
    faceUp: ids(faceUp, 3),
    eachSeats: ids(
      piles(true).map(([first]) => first),
      2,
    ),
    numbers: Object.keys(vars)
      .filter((name) => typeof vars[name] === 'number')
      .slice(0, 8),
    numbersBySeat: numbersBySeatIn(vars),
  };
}

export function numbersBySeatIn(spec: VarsSpec): string[] {
  const isOne = (name: string): boolean => typeof Object(spec[name]).perSeat === 'number';
  return Object.keys(spec).filter(isOne).slice(0, 4);
}

/** By a suit's ranks as bits, the sum of a value over its cards. */
function sumsOf(value: (card: Card) => number): Float32Array {
  const sums = new Float32Array(2 << KING);
  for (const rank of RANKS) {
    const bit = 1 << rank;
    for (let rest = 0; rest < bit; rest++) sums[bit + rest] = sums[rest] + value(cardOf(rank, 0));
  }
  return sums;
}

let sums: { heights: Float32Array; pips: Float32Array } | undefined;

/** From -1 for a two to 1 for an ace. */
export function heightOf(card: Card): number {
  return (highRankOf(card) - 8) / 6;
}

const MEAN_PIPS = 6.5;

export const HAND_MEASURES = 6;

/** Writes a hand's size, height, pairs, neighbours in suit, and longest and best suit, from `at`. */
export function measureHand(hand: Pile, into: Float64Array, at: number): void {
  const { heights, pips } = (sums ??= { heights: sumsOf(heightOf), pips: sumsOf(pipsOf) });
  let [height, pairs, neighbours, longest, best] = [0, 0, 0, 0, 0];
  for (let suit = 0; suit < SUITS.length; suit++) {
    const ranks = hand.ranksIn(suit);
    height += heights[ranks];
    for (let other = 0; other < suit; other++) pairs += countBits(ranks & hand.ranksIn(other));
    neighbours += countBits(ranks & (ranks >> 1));
    longest = Math.max(longest, countBits(ranks));
    best = Math.max(best, pips[ranks]);
  }
  into[at] = hand.size / 4;
  into[at + 1] = height;
  into[at + 2] = pairs / 2;
  into[at + 3] = neighbours / 2;
  // Beyond an even share, or both would mostly say how large the hand is.
  into[at + 4] = (longest - hand.size / 4) / 2;
  into[at + 5] = (best - (hand.size / 4) * MEAN_PIPS) / 8;
}

/** How many cards of the hand are next to a card in its suit. */
export function neighboursOf(card: Card, hand: Pile): number {
  const beside = 0b101 << (rankOf(card) - 1);
  return card === JOKER ? 0 : countBits(hand.ranksIn(suitOf(card)) & beside);
}

/** Keeps an amount of any size to a few units. */
export function squashed(amount: number): number {
  return amount / Math.sqrt(4 + 4 * Math.abs(amount));
}
