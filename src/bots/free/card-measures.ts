import { countBits } from '../../cards/bits';
import { CARD_CODES, NO_CARD } from '../../cards/card';
import type { Card, Rank, Suit } from '../../cards/card';
import { CardSet, NO_CARDS } from '../../cards/card-set';
import { FRENCH } from '../../cards/pack';
import type { CardPack, Face } from '../../cards/pack';
import type { Pile } from '../../cards/pile';

export const HAND_MEASURES = 6;

/** What one card is, among the others of its pack. */
export interface Measured {
  /** The places of its suit and its rank in the pack's order. Odd cards come last in both. */
  readonly row: number;
  readonly place: number;
  /** From -1 for the lowest rank to 1 for the highest. */
  readonly height: number;
  readonly pips: number;
  readonly ofSuit: CardSet;
  readonly ofRank: CardSet;
  /** Of its suit, those next to it, and those at least as high. */
  readonly beside: CardSet;
  readonly asHigh: CardSet;
}

const NOTHING: Measured = {
  row: -1,
  place: -1,
  height: 0,
  pips: 0,
  ofSuit: NO_CARDS,
  ofRank: NO_CARDS,
  beside: NO_CARDS,
  asHigh: NO_CARDS,
};

/** A pack's cards as the free opponent measures them, worked out once so that playouts look them up. */
export class CardMeasures {
  readonly cards = new Array<Measured>(CARD_CODES).fill(NOTHING);
  /** In the pack's order. */
  readonly suits: readonly CardSet[];
  readonly ranks: readonly CardSet[];
  private readonly suitCards: Card[] = [];
  private readonly rankCards: Card[] = [];
  private readonly meanPips: number;
  /** By suit, for the hand being measured: its ranks as bits, and their pips. */
  private readonly held: Int32Array;
  private readonly pips: Int32Array;

  constructor(pack: CardPack) {
    for (const face of pack.faces) {
      this.cards[face.card] = measured(face, pack);
      if (face.suit) this.suitCards[face.suit.value] = this.rankCards[face.rank.value] = face.card;
    }
    this.suits = pack.suits.map((suit) => pack.inSuit(suit));
    this.ranks = pack.ranks.map((rank) => pack.ofRank(rank));
    const pips = pack.ranks.reduce((sum, rank) => sum + this.withRank(rank).pips, 0);
    this.meanPips = pips / Math.max(1, pack.ranks.length);
    this.held = new Int32Array(pack.suits.length + 1);
    this.pips = new Int32Array(pack.suits.length + 1);
  }

  /** Some card of a suit. Any number may be asked for. */
  withSuit(suit: Suit): Measured {
    return this.cards[(suit >= 0 && this.suitCards[suit]) || NO_CARD];
  }

  withRank(rank: Rank): Measured {
    return this.cards[(rank >= 0 && this.rankCards[rank]) || NO_CARD];
  }

  /** Writes a hand's size, height, pairs, neighbours in suit, and longest and best suit, from `at`. */
  measureHand(hand: Pile, into: Float64Array, at: number): void {
    const { held, pips, suits } = this;
    const share = hand.size / Math.max(1, suits.length);
    let [pairs, neighbours, longest, best] = [0, 0, 0, 0];
    into[at] = hand.size / 4;
    into[at + 1] = this.sortOut(hand);
    for (let row = 0; row < suits.length; row++) {
      const ranks = held[row];
      for (let other = 0; other < row; other++) pairs += countBits(ranks & held[other]);
      neighbours += countBits(ranks & (ranks >> 1));
      longest = Math.max(longest, countBits(ranks));
      best = Math.max(best, pips[row]);
    }
    into[at + 2] = pairs / 2;
    into[at + 3] = neighbours / 2;
    // Beyond an even share, or both would mostly say how large the hand is.
    into[at + 4] = (longest - share) / 2;
    into[at + 5] = (best - share * this.meanPips) / 8;
  }

  /** Fills `held` and `pips`, and returns the sum of the heights. */
  private sortOut(hand: Pile): number {
    const { held, pips, cards } = this;
    let height = 0;
    for (let row = 0; row < held.length; row++) held[row] = pips[row] = 0;
    for (let i = 0; i < hand.size; i++) {
      const card = cards[hand.at(i)];
      held[card.row] |= 1 << card.place;
      pips[card.row] += card.pips;
      height += card.height;
    }
    return height;
  }
}

/** A pack that lists its ranks gives their order. In the usual one, aces are more often high than low. */
function levelOf({ height, suit }: Face, pack: CardPack): number {
  const { length } = pack.ranks;
  if (suit === undefined) return length;
  const isUsual = FRENCH.ranks.every(
    (rank, i) => FRENCH.rankName(rank) === pack.rankName(pack.ranks[i]),
  );
  return isUsual ? (height + length - 1) % length : height;
}

function measured(face: Face, pack: CardPack): Measured {
  const { suit, rank, row, height: place } = face;
  const level = levelOf(face, pack);
  const those = (test: (other: Face) => boolean): CardSet =>
    CardSet.of(...pack.faces.filter(test).map(({ card }) => card));
  const isOfSuit = (other: Face): boolean => suit !== undefined && other.suit === suit;
  return {
    row,
    place,
    height: (2 * level) / Math.max(1, pack.ranks.length - 1) - 1,
    pips: suit ? Math.min(rank.value, 10) : 0,
    ofSuit: those(isOfSuit),
    ofRank: those((other) => other.rank === rank),
    beside: those((other) => isOfSuit(other) && Math.abs(other.height - place) === 1),
    asHigh: those((other) => isOfSuit(other) && levelOf(other, pack) >= level),
  };
}
