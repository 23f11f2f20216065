import { NO_SEAT } from '../../cards/card';
import type { Card, Seat } from '../../cards/card';
import { CardSet } from '../../cards/card-set';
import type { Hand } from '../../cards/hand';
import type { Pile } from '../../cards/pile';
import type { CardOrder } from '../../engine/define/command';
import type { CommandSpec } from '../../engine/define/command-spec';
import type { Recollection } from '../../engine/knowledge/recollection';
import type { Runner } from '../../engine/run/runner';
import { storedValues } from '../../engine/table/options';
import { sees } from '../../engine/table/seen';
import { hasSides, knownSameSide } from '../../engine/table/sides';
import { deciderOf } from '../../engine/table/table';
import type { Table } from '../../engine/table/table';
import { Copies } from './copies';
import { measuresOf, pileGroupsOf } from './declarations';
import type { Measure, PileGroup } from './declarations';
import { packOrderOf } from './pack-order';
import type { PackOrder } from './pack-order';

/** What the seat to act can see and recall of a table. All features are read through it. */
export class Sight {
  readonly table: Table;
  readonly plain: PackOrder;
  /** The seat whose cards are played, from which the others are counted, and the one that decides. */
  seat: Seat = 0;
  viewer: Seat = 0;
  /** How the cards rank just now, and whether the command that says so is on offer. */
  order: CardOrder;
  isRanking = false;
  readonly hand = CardSet.of();
  /** The cards that it cannot place outside the others' hands, and those that it can. */
  readonly unseen = CardSet.of();
  readonly gone = CardSet.of();
  /** Only in a game of tricks that has two of some card. */
  readonly copies: Copies | undefined;
  /** By seat: the cards known to be in its hand, and those to be seen in its own places on the table. */
  readonly held: readonly CardSet[];
  readonly laid: readonly CardSet[];
  /** The game's own measures, and their values. */
  readonly measures: readonly Measure[];
  readonly measured: number[] = [];
  private readonly partners: boolean[] = [];
  private readonly inPlay: CardSet;
  private readonly ranked: CommandSpec | undefined;
  private readonly onTable: readonly Pile[];
  private readonly places: readonly PileGroup<unknown>[];

  constructor(
    readonly runner: Runner,
    readonly recollection: Recollection,
  ) {
    const { game, table } = runner;
    const groups = pileGroupsOf(table, () => undefined);
    this.table = table;
    this.order = this.plain = packOrderOf(game);
    [this.held, this.laid] = [0, 1].map(() => table.hands.map(() => CardSet.of()));
    this.measures = measuresOf(game, 'own');
    const pack = game.layout.cards(storedValues(table.options), table.seats);
    this.inPlay = CardSet.of(...pack);
    this.ranked = game.commands.find(({ declared }) => declared.ranking);
    this.copies = this.ranked && pack.length > this.inPlay.size ? new Copies(pack) : undefined;
    this.onTable = groups.flatMap(({ piles }) => piles);
    this.places = groups.filter(({ piles, owner }) => owner !== NO_SEAT && piles.length > 1);
  }

  look(): void {
    const { table: t, measures } = this;
    this.viewer = deciderOf(t);
    this.seat = t.turn;
    this.order = this.orderAt(t);
    this.isRanking = this.ranked?.phases.includes(t.phase) ?? false;
    this.findPartners();
    this.findCards();
    this.hand.copyFrom(this.held[t.turn]);
    this.findUnseen();
    for (let i = 0; i < measures.length; i++)
      this.measured[i] = measures[i].of(this.runner.seenBy(this.viewer));
  }

  /** Outside its own phases a ranking may not be settled, and so may throw. */
  orderAt(t: Table): CardOrder {
    const { ranked, plain } = this;
    if (ranked === undefined) return plain;
    if (ranked.phases.includes(t.phase)) return ranked.declared.ranking!(t);
    try {
      return ranked.declared.ranking!(t) ?? plain;
    } catch {
      return plain;
    }
  }

  /** How many of some cards are in the hand, and how many are unseen. */
  countHeld(cards: CardSet): number {
    return this.hand.count(cards) + (this.copies?.heldTwice.count(cards) ?? 0);
  }

  countUnseen(cards: CardSet): number {
    return this.unseen.count(cards) + (this.copies?.unseenTwice.count(cards) ?? 0);
  }

  /** Of a card that is in the pile. */
  copiesIn(pile: Pile, card: Card): number {
    return this.copies === undefined ? 1 : pile.count(CardSet.of(card));
  }

  canSee(pile: Pile): boolean {
    return sees(this.viewer, pile.seenBy);
  }

  /** The seat so many places to the left. */
  seatAt(place: number): Seat {
    const seat = this.seat + place;
    return seat < this.table.seats ? seat : seat - this.table.seats;
  }

  /** How far to the left a seat is, or -1 for nobody. */
  placeOf(seat: Seat): number {
    return seat < 0 ? -1 : seat - this.seat + (seat < this.seat ? this.table.seats : 0);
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

  private findCards(): void {
    const { gone, recollection, viewer, laid } = this;
    gone.clear();
    for (const hand of this.table.hands) this.copyKnown(hand, this.held[hand.seat]);
    for (const pile of this.onTable) {
      if (this.canSee(pile)) pile.addTo(gone);
      else gone.addAll(recollection.knownIn(pile, viewer));
    }
    for (const { owner } of this.places) laid[owner].clear();
    for (const { piles, owner } of this.places)
      for (const pile of piles) if (this.canSee(pile)) pile.addTo(laid[owner]);
  }

  private findUnseen(): void {
    const { copies, unseen } = this;
    if (copies === undefined)
      return unseen.copyFrom(this.inPlay.without(this.gone).without(this.hand));
    const seen = this.onTable.filter((pile) => this.canSee(pile));
    copies.read(this.table.hand, seen);
    unseen.copyFrom(copies.unseen);
  }

  private copyKnown(hand: Hand, to: CardSet): void {
    if (this.canSee(hand)) hand.copyTo(to);
    else to.copyFrom(this.recollection.knownIn(hand, this.viewer));
  }
}
