import type { Card, Rank, Suit } from '../../cards/card';
import { ANY_CARD, CardSet, NO_CARDS } from '../../cards/card-set';
import { FRENCH } from '../../cards/pack';
import type { CardPack } from '../../cards/pack';

/** In place of a trump suit. */
export const NO_TRUMPS: Suit = -1;

const ACES_HIGH = [...FRENCH.ranks.slice(1), FRENCH.ranks[0]];

export interface RankingSpec {
  /** The game's pack, if it has one of its own. */
  readonly pack?: CardPack;
  /** The ranks in play, from the lowest up. The default is two to ace, or the order of `pack`. */
  readonly ranks?: readonly Rank[];
  readonly trumps?: Suit;
  /**
   * Cards that leave their own suit and go above the other trumps, from the lowest up. With no
   * `trumps`, they are a suit of their own, and the only trumps.
   */
  readonly topTrumps?: readonly Card[];
  /** Cards that are not played with, as for the table's pack. */
  readonly without?: readonly Card[];
}

/**
 * Which suit each card belongs to, and which card beats which, under one choice of trumps.
 * Build rankings once, at the top of a file: asking them is nearly free.
 * @example
 * const bowers = new Ranking({ trumps: HEARTS, topTrumps: [card('JD'), card('JH')] });
 */
export class Ranking {
  readonly trumps: Suit;
  /** Every card that it ranks. */
  readonly pack: CardSet;
  /** @internal What its cards are. */
  readonly faces: CardPack;
  private readonly suits = new Uint8Array(64);
  private readonly heights = new Uint8Array(64);
  private readonly bySuit: readonly CardSet[];
  private readonly outside: readonly CardSet[];
  private readonly higher = new Array<CardSet>(64).fill(NO_CARDS);
  /** At `64 * best + card`, 1 if the card wins. */
  private readonly wins = new Uint8Array(64 * 64);

  constructor({ pack = FRENCH, trumps = NO_TRUMPS, topTrumps = [], ...spec }: RankingSpec = {}) {
    const { ranks = pack === FRENCH ? ACES_HIGH : pack.ranks, without = [] } = spec;
    const { extraSuit } = (this.faces = pack);
    this.trumps = trumps === NO_TRUMPS && topTrumps.length > 0 ? extraSuit : trumps;
    const dealtIn = (suit: Suit): Card[] =>
      pack.suits.includes(suit) ? ranks.map((rank) => pack.cardOf(rank, suit)) : [];
    const ladders = Array.from({ length: extraSuit + 1 }, (_, suit) => [
      ...dealtIn(suit).filter((card) => !topTrumps.includes(card) && !without.includes(card)),
      ...(suit === this.trumps ? topTrumps : []),
    ]);
    for (const { card, suit } of pack.faces) this.suits[card] = suit?.value ?? extraSuit;
    this.bySuit = ladders.map((cards) => CardSet.of(...cards));
    this.pack = this.bySuit.reduce((all, cards) => all.or(cards));
    this.outside = this.bySuit.map((cards) => ANY_CARD.without(cards));
    for (const suit of pack.suits) dealtIn(suit).forEach((card, i) => (this.heights[card] = i + 1));
    topTrumps.forEach((card, i) => (this.heights[card] = ranks.length + i + 1));
    ladders.forEach((cards, suit) => this.placeSuit(suit, cards, ladders[this.trumps] ?? []));
  }

  /** The suit that a card follows as. */
  suitOf(card: Card): Suit {
    return this.suits[card];
  }

  /** The cards that follow a suit. */
  cardsOf(suit: Suit): CardSet {
    return this.bySuit[suit] ?? NO_CARDS;
  }

  /** @internal The cards that do not. */
  cardsOutside(suit: Suit): CardSet {
    return this.outside[suit] ?? ANY_CARD;
  }

  /** "hearts", or "trumps" for top trumps that are a suit of their own. */
  nameOf(suit: Suit): string {
    return suit === this.faces.extraSuit ? 'trumps' : this.faces.suitName(suit);
  }

  isTrump(card: Card): boolean {
    return this.suits[card] === this.trumps;
  }

  /** A card's rank as a number that rises from 1. Top trumps go on from the ace of trumps. */
  heightOf(card: Card): number {
    return this.heights[card];
  }

  /** The higher cards of a card's suit. */
  above(card: Card): CardSet {
    return this.higher[card];
  }

  /** Whether a card takes the trick from the one that is winning it. */
  beats(card: Card, best: Card): boolean {
    return this.wins[(best << 6) | card] === 1;
  }

  /** A hand for `display.arrange`: the plain suits together, then the trumps, each rising. */
  arrange(hand: Iterable<Card>): Card[][] {
    const place = (card: Card): number => 64 * this.suits[card] + this.heights[card];
    const sorted = [...hand].sort((a, b) => place(a) - place(b));
    return [false, true].map((isTrump) => sorted.filter((card) => this.isTrump(card) === isTrump));
  }

  /** Takes the suit's cards from the lowest up. */
  private placeSuit(suit: Suit, cards: readonly Card[], trumps: readonly Card[]): void {
    const winners = new Uint8Array(64);
    if (suit !== this.trumps) for (const trump of trumps) winners[trump] = 1;
    for (let i = cards.length - 1, higher = NO_CARDS; i >= 0; i--) {
      const card = cards[i];
      this.suits[card] = suit;
      this.higher[card] = higher;
      this.wins.set(winners, 64 * card);
      higher = higher.or(CardSet.of(card));
      winners[card] = 1;
    }
  }
}
