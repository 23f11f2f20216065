import { countBoth, hasBit, highBit, lowBit, lowestBit, nthBit } from './bits';
import { JOKER, NO_CARD, RANKS, SUITS, cardOf } from './card';
import type { Card, Rank, Suit } from './card';

/** An unordered set of cards. Build sets once, at the top of a file: asking them is nearly free. */
export class CardSet implements Iterable<Card> {
  /** @internal */
  low: number;
  /** @internal */
  high: number;

  /** @internal */
  constructor(low: number, high: number) {
    this.low = low;
    this.high = high;
  }

  static of(...cards: Card[]): CardSet {
    const set = new CardSet(0, 0);
    for (const card of cards) {
      if (card < 32) set.low |= 1 << card;
      else set.high |= 1 << card;
    }
    return set;
  }

  /** Every card, the joker included, that passes the test. */
  static where(test: (card: Card) => boolean): CardSet {
    return CardSet.of(...EVERY_CARD.filter((card) => test(card)));
  }

  static suit(suit: Suit): CardSet {
    return BY_SUIT[suit] ?? NO_CARDS;
  }

  static rank(rank: Rank): CardSet {
    return BY_RANK[rank - 1] ?? NO_CARDS;
  }

  /** @internal From the ranks held in each suit, as `ranksIn` gives them. */
  static ofRanks(clubs: number, diamonds: number, hearts: number, spades: number): CardSet {
    return new CardSet(clubs | (diamonds << 16), hearts | (spades << 16));
  }

  get size(): number {
    return countBoth(this.low, this.high);
  }

  has(card: Card): boolean {
    return hasBit(this.low, this.high, card);
  }

  hasAny(other: CardSet): boolean {
    return ((this.low & other.low) | (this.high & other.high)) !== 0;
  }

  /** The ranks held in a suit, as bits: `1 << rank` for each. For fast strategies. */
  ranksIn(suit: Suit): number {
    return ((suit < 2 ? this.low : this.high) >>> (suit << 4)) & 0x3ffe;
  }

  or(other: CardSet): CardSet {
    return new CardSet(this.low | other.low, this.high | other.high);
  }

  and(other: CardSet): CardSet {
    return new CardSet(this.low & other.low, this.high & other.high);
  }

  without(other: CardSet): CardSet {
    return new CardSet(this.low & ~other.low, this.high & ~other.high);
  }

  /** The card that scores highest (the first by suit, then rank, of equals), or `NO_CARD`. */
  best(score: (card: Card) => number): Card {
    let best = NO_CARD;
    let bestScore = -Infinity;
    for (let base = 0; base <= 32; base += 32) {
      for (let word = base ? this.high : this.low; word !== 0; word &= word - 1) {
        const card = base + lowestBit(word);
        const value = score(card);
        if (value <= bestScore && best !== NO_CARD) continue;
        best = card;
        bestScore = value;
      }
    }
    return best;
  }

  /** Quicker than a loop over the set. */
  forEach(visit: (card: Card) => void): void {
    for (let word = this.low; word !== 0; word &= word - 1) visit(lowestBit(word));
    for (let word = this.high; word !== 0; word &= word - 1) visit(32 + lowestBit(word));
  }

  /** The cards by suit, then rank. */
  *[Symbol.iterator](): Iterator<Card> {
    for (let n = 0, size = this.size; n < size; n++) yield this.nth(n);
  }

  /** @internal The card that has `n` others before it. */
  nth(n: number): Card {
    return nthBit(this.low, this.high, n);
  }

  /** @internal */
  isEmpty(): boolean {
    return (this.low | this.high) === 0;
  }

  /** @internal How many of its cards are in the other too. */
  count(other: CardSet): number {
    return countBoth(this.low & other.low, this.high & other.high);
  }

  /** @internal */
  hasAll(other: CardSet): boolean {
    return ((other.low & ~this.low) | (other.high & ~this.high)) === 0;
  }

  // The rest change a set in place, for code that runs in every playout and must not allocate.

  /** @internal */
  clear(): void {
    this.low = this.high = 0;
  }

  /** @internal */
  copyFrom(other: CardSet): void {
    this.low = other.low;
    this.high = other.high;
  }

  /** @internal */
  add(card: Card): void {
    this.low |= lowBit(card);
    this.high |= highBit(card);
  }

  /** @internal */
  addAll(other: CardSet): void {
    this.low |= other.low;
    this.high |= other.high;
  }

  /** @internal */
  drop(card: Card): void {
    this.low &= ~lowBit(card);
    this.high &= ~highBit(card);
  }
}

const EVERY_CARD = [...SUITS.flatMap((suit) => RANKS.map((rank) => cardOf(rank, suit))), JOKER];
export const NO_CARDS = CardSet.of();
/** Every number that a card of any pack may have. */
export const ANY_CARD = new CardSet(~1, ~0);
const BY_SUIT = SUITS.map((suit) => CardSet.of(...RANKS.map((rank) => cardOf(rank, suit))));
const BY_RANK = RANKS.map((rank) => CardSet.of(...SUITS.map((suit) => cardOf(rank, suit))));

/** A set as plain JSON, to send to another thread. */
export interface StoredSet {
  readonly low: number;
  readonly high: number;
}

export function storedSetHas({ low, high }: StoredSet, card: Card): boolean {
  return hasBit(low, high, card);
}

/** Sets as plain numbers, to send to another thread. */
export function wordsOf(sets: readonly CardSet[]): number[] {
  const words: number[] = [];
  for (const { low, high } of sets) words.push(low, high);
  return words;
}

export function loadWords(words: readonly number[], sets: readonly CardSet[]): void {
  for (let i = 0; i < sets.length; i++) {
    sets[i].low = words[2 * i];
    sets[i].high = words[2 * i + 1];
  }
}
