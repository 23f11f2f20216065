import sortBy from 'lodash/sortBy';
import uniq from 'lodash/uniq';
import { CARD_CODES } from '../../cards/card';
import type { Card, Suit } from '../../cards/card';
import { NO_CARDS } from '../../cards/card-set';
import type { CardSet } from '../../cards/card-set';
import { NO_SUIT } from '../../cards/pack';
import type { CardOrder } from '../../engine/define/command';
import type { Game } from '../../engine/define/game';
import type { Layout } from '../../engine/table/layout';

/** By card, the sets of the cards that stand in some relation to it. */
type Relation = readonly CardSet[];

/** How a pack's cards relate, and how they rank when no command says otherwise. */
export class PackOrder implements CardOrder {
  readonly trumps = NO_SUIT;
  readonly equals: Relation;
  /** Of any suit. */
  readonly higher: Relation;
  /** In its suit, one rank away and two. */
  readonly beside: Relation;
  readonly near: Relation;
  /** By card, the rest of its suit in each direction, nearest first. */
  readonly lines: readonly (readonly Card[])[][];
  readonly ofRank: readonly CardSet[];
  private readonly inSuitAbove: Relation;
  private readonly bySuit: readonly CardSet[];
  private readonly suits: readonly Suit[];
  private readonly heights: readonly number[];
  private readonly colours: readonly (string | undefined)[];

  constructor({ layout: { pack }, definition }: Game) {
    const cards = Array.from({ length: CARD_CODES }, (_, card) => card);
    const ladder = uniq(
      pack.sorted(pack.cards, { ...definition.display?.order, by: 'rank' }).map(pack.heightOf),
    );
    const heights = (this.heights = cards.map((card) => ladder.indexOf(pack.heightOf(card))));
    const suits = (this.suits = cards.map(pack.suitOf));
    const related = (test: (rise: number, isInSuit: boolean) => boolean): Relation =>
      cards.map((card) =>
        pack.where((other) => test(heights[other] - heights[card], suits[other] === suits[card])),
      );
    this.equals = related((rise, isInSuit) => rise === 0 && !isInSuit);
    this.higher = related((rise) => rise > 0);
    this.beside = related((rise, isInSuit) => isInSuit && Math.abs(rise) === 1);
    this.near = related((rise, isInSuit) => isInSuit && Math.abs(rise) === 2);
    this.inSuitAbove = related((rise, isInSuit) => isInSuit && rise > 0);
    this.lines = cards.map((card) => [-1, 1].map((way) => this.lineFrom(card, way, pack.cards)));
    this.bySuit = cards.map((suit) => pack.inSuit(suit));
    this.ofRank = cards.map((rank) => pack.ofRank(rank));
    this.colours = cards.map((suit) => pack.suitMarking(suit)?.colour);
  }

  private lineFrom(card: Card, way: number, all: Iterable<Card>): Card[] {
    const distance = (other: Card): number => way * (this.heights[other] - this.heights[card]);
    const inSuit = uniq([...all]).filter((other) => this.suits[other] === this.suits[card]);
    return sortBy(inSuit, distance).filter((other) => distance(other) > 0);
  }

  suitOf(card: Card): Suit {
    return this.suits[card];
  }

  heightOf(card: Card): number {
    return this.heights[card];
  }

  isTrump(): boolean {
    return false;
  }

  cardsOf(suit: Suit): CardSet {
    return this.bySuit[suit] ?? NO_CARDS;
  }

  above(card: Card): CardSet {
    return this.inSuitAbove[card];
  }

  beats(card: Card, best: Card): boolean {
    return this.inSuitAbove[best].has(card);
  }

  /** 2 for the same suit, 1 for the same colour, and otherwise 0. */
  kinship(one: Suit, other: Suit): number {
    return one === other ? 2 : Number(this.colours[one] === this.colours[other]);
  }
}

const orders = new WeakMap<Layout, PackOrder>();

export function packOrderOf(game: Game): PackOrder {
  if (!orders.has(game.layout)) orders.set(game.layout, new PackOrder(game));
  return orders.get(game.layout)!;
}
