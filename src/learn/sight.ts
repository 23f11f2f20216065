import uniq from 'lodash/uniq';
import type { Card, Seat, Suit } from '../cards/card';
import { CardSet, NO_CARDS } from '../cards/card-set';
import { Hand } from '../cards/hand';
import type { Pile } from '../cards/pile';
import type { CardOrder } from '../engine/define/command';
import type { CommandSpec } from '../engine/define/command-spec';
import type { Game } from '../engine/define/game';
import type { Recollection } from '../engine/knowledge/recollection';
import type { Runner } from '../engine/run/runner';
import { isPerSeat, mapPiles } from '../engine/table/layout';
import type { Layout } from '../engine/table/layout';
import { storedValues } from '../engine/table/options';
import { sees } from '../engine/table/seen';
import { hasSides, knownSameSide } from '../engine/table/sides';
import { deciderOf } from '../engine/table/table';
import type { Table } from '../engine/table/table';
import type { VarKind } from '../engine/table/variables';

/** By card, the sets of the cards that stand in some relation to it. */
type Relation = readonly CardSet[];

/** How a pack's cards relate, and how they rank when no command says otherwise. */
class PackOrder implements CardOrder {
  readonly equals: Relation;
  /** Of any suit. */
  readonly higher: Relation;
  /** In its suit, one rank away and two. */
  readonly beside: Relation;
  readonly near: Relation;
  readonly ofRank: readonly CardSet[];
  private readonly inSuitAbove: Relation;
  private readonly bySuit: readonly CardSet[];
  private readonly suits: readonly Suit[];
  private readonly heights: readonly number[];
  private readonly colours: readonly (string | undefined)[];

  constructor({ layout: { pack }, definition }: Game) {
    const cards = Array.from({ length: 64 }, (_, card) => card);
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
    this.bySuit = cards.map((suit) => pack.inSuit(suit));
    this.ofRank = cards.map((rank) => pack.ofRank(rank));
    this.colours = cards.map((suit) => pack.suitMarking(suit)?.colour);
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

/** What the seat to act can see and recall of a table. All features are read through it. */
export class Sight {
  readonly table: Table;
  readonly plain: PackOrder;
  /** The seat whose cards are played, from which the others are counted, and the one that decides. */
  seat: Seat = 0;
  viewer: Seat = 0;
  /** How the cards rank just now. */
  order: CardOrder;
  readonly hand = CardSet.of();
  /** The cards that it cannot place outside the others' hands, and those that it can. */
  readonly unseen = CardSet.of();
  readonly gone = CardSet.of();
  /** By seat, the cards known to be in its hand. */
  readonly held: readonly CardSet[];
  private readonly partners: boolean[] = [];
  private readonly inPlay: CardSet;
  private readonly ranked: readonly CommandSpec[];

  constructor(
    readonly runner: Runner,
    readonly recollection: Recollection,
  ) {
    const { game, table } = runner;
    this.table = table;
    this.order = this.plain = orders.get(game.layout) ?? new PackOrder(game);
    orders.set(game.layout, this.plain);
    this.held = table.hands.map(() => CardSet.of());
    this.inPlay = CardSet.of(...game.layout.cards(storedValues(table.options), table.seats));
    this.ranked = game.commands.filter(({ declared }) => declared.ranking);
  }

  look(): void {
    const { table: t, unseen, gone } = this;
    const viewer = (this.viewer = deciderOf(t));
    this.seat = t.turn;
    this.findPartners();
    this.order =
      this.ranked.find(({ phases }) => phases.includes(t.phase))?.declared.ranking?.(t) ??
      this.plain;
    gone.clear();
    for (const pile of t.piles) {
      if (pile instanceof Hand) this.copyKnown(pile, this.held[pile.seat]);
      else if (sees(viewer, pile.seenBy)) pile.addTo(gone);
      else this.recollection.knownIn(pile, viewer).forEach((card) => gone.add(card));
    }
    this.hand.copyFrom(this.held[t.turn]);
    unseen.copyFrom(this.inPlay.without(gone).without(this.hand));
  }

  canSee(pile: Pile): boolean {
    return sees(this.viewer, pile.seenBy);
  }

  /** The seat so many places to the left. */
  seatAt(place: number): Seat {
    return this.table.seatAfter(this.seat, place);
  }

  /** How far to the left a seat is, or -1 for nobody. */
  placeOf(seat: Seat): number {
    const { seats } = this.table;
    return seat < 0 ? -1 : (seat - this.seat + seats) % seats;
  }

  /** As far as the viewer knows. */
  isPartner(seat: Seat): boolean {
    return this.partners[seat];
  }

  private findPartners(): void {
    const { table, partners } = this;
    const seen = hasSides(table) ? this.runner.seenBy(this.viewer) : table;
    for (let seat = 0; seat < table.seats; seat++)
      partners[seat] = knownSameSide(seen, seat, this.seat);
  }

  private copyKnown(hand: Hand, to: CardSet): void {
    if (this.canSee(hand)) hand.copyTo(to);
    else to.copyFrom(this.recollection.knownIn(hand, this.viewer));
  }
}

/** A declared variable, with the features that it has. */
export interface Variable<Features> {
  readonly name: string;
  readonly group: 'vars' | 'lasting';
  readonly kind: VarKind | undefined;
  readonly shape: 'one' | 'by seat' | 'list';
  readonly features: Features;
}

export function variablesOf<Features>(
  layout: Layout,
  featuresOf: (name: string) => Features,
): Variable<Features>[] {
  return (['vars', 'lasting'] as const).flatMap((group) =>
    Object.entries(layout[group]).map(([name, value]) => {
      const shape = typeof value !== 'object' ? 'one' : 'perSeat' in value ? 'by seat' : 'list';
      return {
        name,
        group,
        kind: layout.kinds[group][name],
        shape,
        features: featuresOf(name),
      } as const;
    }),
  );
}

/** One of a game's own piles, or a row of them, or one for each seat. */
export interface PileGroup<Features> {
  readonly piles: readonly Pile[];
  readonly isPerSeat: boolean;
  readonly features: Features;
}

export function pileGroupsOf<Features>(
  t: Table,
  featuresOf: (name: string) => Features,
): PileGroup<Features>[] {
  const named = Object.entries(mapPiles(t, (pile) => pile)).filter(([name]) => name !== 'hands');
  return named.map(([name, piles]) => ({
    piles: [piles].flat(3) as Pile[],
    isPerSeat: name !== 'deck' && isPerSeat(t.layout.piles[name]),
    features: featuresOf(name),
  }));
}
