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
import type { Card, Suit } from '../../cards/card';
import { CardSet } from '../../cards/card-set';
import { EVERYONE } from '../../cards/pile';
import type { Pile } from '../../cards/pile';
import type { Argument } from '../../engine/define/arguments';
import { isFormationKind } from '../../engine/table/formation';
import { isPerSeat } from '../../engine/table/layout';
import type { Table } from '../../engine/table/table';
import { sameSide } from '../../engine/table/sides';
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
      .filter(([, kind]) => isPerSeat(kind) === perSeat && !(perSeat && isFormationKind(kind)))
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
function heightOf(card: Card): number {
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
function neighboursOf(card: Card, hand: Pile): number {
  const beside = 0b101 << (rankOf(card) - 1);
  return card === JOKER ? 0 : countBits(hand.ranksIn(suitOf(card)) & beside);
}

/** Keeps an amount of any size to a few units. */
export function squashed(amount: number): number {
  return amount / Math.sqrt(4 + 4 * Math.abs(amount));
}

/**
 * What habits can tell of a position, from what the mover sees. The first feature is always 1. Each
 * of the others is taken from its mean in practice, or else all would learn what the first does.
 */
export class PositionFeatures {
  readonly values = new Float64Array(MAX_FEATURES);
  size = 0;
  /** How many of them, from the first, describe the hand. */
  ofHand = 0;
  private readonly byPhase = new Map<string, { means: Float64Array; count: number }>();

  constructor(private readonly parts: Parts) {}

  measure(t: Table): void {
    const { values } = this;
    const usual = this.byPhase.get(t.phase);
    measureHand(t.hand, values, 1);
    values[0] = 1;
    this.size = 1 + HAND_MEASURES;
    for (const suit of SUITS) this.add(countBits(t.hand.ranksIn(suit)) / 2);
    for (const id of this.parts.faceUp) this.addMatches(t.hand, t.piles[id]);
    this.ofHand = this.size;
    this.addCounts(t);
    for (let i = 1; usual !== undefined && i < this.size; i++) values[i] -= usual.means[i];
  }

  /** Lets the position last measured count towards its phase's means. */
  getUsedTo(phase: string): void {
    const usual = this.byPhase.get(phase) ?? { means: new Float64Array(MAX_FEATURES), count: 0 };
    if (usual.count++ === 0) this.byPhase.set(phase, usual);
    for (let i = 1; i < this.size; i++) usual.means[i] += this.values[i] / usual.count;
  }

  /** How the hand goes with cards on the table. */
  private addMatches(hand: Pile, pile: Pile): void {
    const top = pile.size > 0 ? pile.top : JOKER;
    this.add(countBits(ranksIn(hand) & ranksIn(pile)) / 2);
    this.add(hand.count(CardSet.rank(rankOf(top))));
    this.add(hand.count(CardSet.suit(suitOf(top))) / 2);
    this.add(neighboursOf(top, hand));
  }

  /** Any variable may be an amount, a rank or a suit. */
  private addCounts({ piles, vars, hand, turn }: Table): void {
    const { shared, numbers, numbersBySeat } = this.parts;
    for (let i = 0; i < shared.length && i < 6; i++) this.add(squashed(piles[shared[i]].size) * 2);
    for (const name of numbers) {
      const value = vars[name] as number;
      this.add(squashed(value));
      this.add(hand.count(CardSet.rank(value)));
      this.add(hand.count(CardSet.suit(value)) / 2);
    }
    for (const name of numbersBySeat) {
      const values = vars[name] as number[];
      this.add(squashed(values[turn]));
      this.add(squashed(Math.max(...values) - values[turn]));
    }
  }

  private add(value: number): void {
    this.values[this.size++] = value;
  }
}

function ranksIn(pile: Pile): number {
  return pile.ranksIn(0) | pile.ranksIn(1) | pile.ranksIn(2) | pile.ranksIn(3);
}

/** Values with a feature of their own: every word or pile, and being left out. */
const OWN_FEATURES = 33;

/** Likewise, sizes of a set. */
const OWN_SIZES = 8;

/** What habits can tell of a move's arguments, from what the mover sees. Zeros are left out. */
export class ArgumentFeatures {
  readonly indexes = new Int32Array(3 * MAX_FEATURES);
  readonly values = new Float64Array(3 * MAX_FEATURES);
  size = 0;
  private next = 0;
  private readonly numbers: Float64Array;
  /** The mover's own counts, such as a bid, which may decide whether to play high or low. */
  private readonly ownCounts: Float64Array;

  constructor(
    private readonly parts: Parts,
    private readonly position: PositionFeatures,
  ) {
    this.numbers = new Float64Array(parts.numbers.length);
    this.ownCounts = new Float64Array(2 * parts.numbersBySeat.length);
  }

  /** Once for all the moves in a position. */
  readVariables({ vars, turn }: Table): void {
    const { numbers, numbersBySeat } = this.parts;
    for (let i = 0; i < numbersBySeat.length; i++) {
      const own = (vars[numbersBySeat[i]] as number[])[turn];
      this.ownCounts[2 * i] = +(own === 0);
      this.ownCounts[2 * i + 1] = squashed(own);
    }
    for (let i = 0; i < numbers.length; i++) this.numbers[i] = vars[numbers[i]] as number;
  }

  /** Adds one argument's features, numbered from `first`. */
  measure(t: Table, { kind, piles }: Argument, value: number, first: number): void {
    this.next = first;
    if (kind === 'card' && value > 0) return this.addCard(t, value);
    this.addOneOf(value + 1, OWN_FEATURES);
    if (value < 0) return;
    if (kind === 'rank') this.add(t.hand.count(CardSet.rank(value)) - 1);
    else if (kind === 'suit') this.add(t.hand.count(CardSet.suit(value)) / 2 - 1);
    else if (kind === 'pile') this.add(squashed(piles!.at(t as never, value).size));
    else if (kind === 'seat') {
      this.add(t.hands[value].size / 4 - 1);
      this.add(+sameSide(t, value, t.turn));
    } else this.addAmount(Math.log1p(value + +(kind === 'word')));
  }

  /** Adds a set's features, numbered from `first`. It was chosen from `available` cards. */
  measureSet(t: Table, cards: readonly Card[], available: number, first: number): void {
    this.next = first;
    this.addOneOf(cards.length, OWN_SIZES);
    this.add(cards.length / 2);
    this.add(+(cards.length === available));
    const start = this.next;
    for (const card of cards) {
      this.next = start;
      this.addCardOfSet(t, card, cards);
    }
  }

  /** The cards of a set share their features, which add up. */
  private addCardOfSet({ hand, layout: { pack } }: Table, card: Card, set: readonly Card[]): void {
    const rank = pack.rankOf(card);
    let leftOfRank = 0;
    for (let i = 0; i < hand.size; i++) {
      if (pack.rankOf(hand.at(i)) === rank && !set.includes(hand.at(i))) leftOfRank++;
    }
    this.addOneOf(rank, KING + 1);
    this.addOneOf(pack.suitOf(card) + 1, SUITS.length + 1);
    this.add(((2 * pack.heightOf(card)) / pack.ranks.length - 1) / set.length);
    this.add(leftOfRank / set.length);
    this.add(neighboursOf(card, hand) / set.length);
  }

  /** A better hand may call for a larger amount. */
  private addAmount(amount: number): void {
    const { values, ofHand } = this.position;
    for (let i = 0; i < ofHand; i++) this.add(values[i] * amount);
  }

  private addCard({ hand, piles }: Table, card: Card): void {
    const { numbers } = this;
    const [rank, suit] = [rankOf(card), suitOf(card)];
    this.addOneOf(rank - 1, KING);
    this.addOneOf(suit, SUITS.length);
    this.add(heightOf(card));
    this.add(hand.count(CardSet.rank(rank)) - 1);
    this.add((hand.count(CardSet.suit(suit)) - 1 - (hand.size - 1) / 4) / 2);
    this.add(neighboursOf(card, hand));
    for (let i = 0; i < numbers.length; i++) {
      this.add(+(numbers[i] === rank));
      this.add(+(numbers[i] === suit));
    }
    for (const count of this.ownCounts) this.add(count * heightOf(card));
    for (const id of this.parts.faceUp) this.addCardOnPile(card, piles[id]);
  }

  /** As a lead, or as an answer that beats the first card, stays under it or leaves its suit. */
  private addCardOnPile(card: Card, pile: Pile): void {
    const isLead = pile.size === 0;
    const follows = !isLead && suitOf(card) === suitOf(pile.at(0));
    const beats = follows && ranksAcesHigh(pile, suitOf(card)) >> highRankOf(card) === 0;
    this.addOneOf(isLead ? 0 : beats ? 1 : follows ? 2 : 3, 4, heightOf(card));
    this.add(+beats);
    // Leaving the suit is another matter with a trump.
    this.addOneOf(suitOf(card), SUITS.length, +(!isLead && !follows));
    this.add(+(!isLead && rankOf(card) === rankOf(pile.top)));
  }

  private add(value: number): void {
    this.addOneOf(0, 1, value);
  }

  /** Adds `count` features, of which all but one are 0. */
  private addOneOf(which: number, count: number, value: number = 1): void {
    if (value !== 0 && which < count) {
      this.indexes[this.size] = this.next + which;
      this.values[this.size++] = value;
    }
    this.next += count;
  }
}

function ranksAcesHigh(pile: Pile, suit: Suit): number {
  const ranks = pile.ranksIn(suit);
  return ranks | ((ranks & 2) << KING);
}

/** Words count as amounts, since a list of them often runs from less to more. */
export function isAmount({ kind }: Argument): boolean {
  return kind === 'number' || kind === 'word';
}
