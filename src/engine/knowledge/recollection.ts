import type { Card, Seat } from '../../cards/card';
import { CardSet, loadWords, wordsOf } from '../../cards/card-set';
import { Hand } from '../../cards/hand';
import { EVERYONE } from '../../cards/pile';
import type { Pile, PileListener, Taking } from '../../cards/pile';
import { OMITTED, valuesOf } from '../define/command-spec';
import type { CommandSpec } from '../define/command-spec';
import type { Game } from '../define/game';
import { sees } from '../table/seen';
import type { Table } from '../table/table';
import { copyList } from '../table/variables';

/** The last argument of a command that a seat has not played, and of one that it played in secret. */
const NOT_PLAYED = -2;
const SECRET = -1;

/** What everyone recalls, as plain JSON. */
export interface CommonlyRecalled {
  readonly placed: readonly number[];
  readonly ofHands: readonly number[];
  readonly moves: readonly number[];
}

/** One seat's share of a `Recollection`. */
export interface Recalled extends CommonlyRecalled {
  readonly own: readonly number[];
}

/**
 * A rough memory of the round for every seat at once. It works out less than a `Memory`, but is quick
 * enough to keep and copy in playouts, so an opponent can learn with it and then play with it.
 */
export class Recollection implements PileListener {
  /** By seat: cards that its hand was shown to lack, cards of which it was shown to have some, and cards that left it in sight of all. */
  readonly lacked: readonly CardSet[];
  readonly wanted: readonly CardSet[];
  readonly shown: readonly CardSet[];
  /** By viewer and pile. After the seats comes a viewer who knows only what everyone does. */
  private readonly placed: readonly CardSet[];
  /** By viewer, those of the piles that are ever hidden. */
  private readonly ofViewer: readonly (readonly CardSet[])[];
  private readonly ofHands: readonly CardSet[];
  private readonly sets: readonly CardSet[];
  /** By seat and command: how often it has been played, and its last first argument. */
  private readonly moves: number[];

  constructor(
    private readonly game: Game,
    private readonly table: Table,
  ) {
    const { seats, piles } = table;
    const empty = (length: number): CardSet[] => Array.from({ length }, () => CardSet.of());
    [this.lacked, this.wanted, this.shown] = [empty(seats), empty(seats), empty(seats)];
    this.placed = empty((seats + 1) * piles.length);
    this.ofHands = [...this.lacked, ...this.wanted, ...this.shown];
    const everHidden = piles.filter(({ setup }) => setup.seenBy !== EVERYONE);
    this.ofViewer = Array.from({ length: seats + 1 }, (_, viewer) =>
      everHidden.map((pile) => this.knownIn(pile, viewer)),
    );
    this.sets = [...this.ofViewer.flat(), ...this.ofHands];
    this.moves = new Array<number>(2 * seats * game.commands.length).fill(0);
  }

  /** The cards that a seat knows to be in a pile that it cannot see. */
  knownIn(pile: Pile, viewer: Seat): CardSet {
    return this.placed[viewer * this.table.piles.length + pile.setup.id];
  }

  timesPlayed(seat: Seat, command: number): number {
    return this.moves[2 * (seat * this.game.commands.length + command)];
  }

  lastArgument(seat: Seat, command: number): number {
    return this.moves[2 * (seat * this.game.commands.length + command) + 1] + NOT_PLAYED;
  }

  /** The seat to act is about to make a move. */
  note(command: CommandSpec, argument: number): void {
    const { table, moves } = this;
    const at = 2 * (table.turn * this.game.commands.length + command.index);
    const isPlain = command.packing === undefined && command.sets === undefined;
    const first = isPlain ? argument : (valuesOf(command, argument, table)[0] ?? OMITTED);
    moves[at]++;
    moves[at + 1] = (command.declared.secret ? SECRET : first) - NOT_PLAYED;
  }

  forgetMoves(): void {
    this.moves.fill(0);
  }

  copyFrom({ sets, moves }: Recollection): void {
    for (let i = 0; i < sets.length; i++) this.sets[i].copyFrom(sets[i]);
    copyList(moves, this.moves);
  }

  commonShare(): CommonlyRecalled {
    const placed = wordsOf(this.ofViewer[this.table.seats]);
    return { placed, ofHands: wordsOf(this.ofHands), moves: this.moves.slice() };
  }

  shareOf(seat: Seat): Recalled {
    return { ...this.commonShare(), own: wordsOf(this.ofViewer[seat]) };
  }

  /** Every seat is taken to know only what everyone does. */
  loadCommon({ placed, ofHands, moves }: CommonlyRecalled): void {
    for (const sets of this.ofViewer) loadWords(placed, sets);
    loadWords(ofHands, this.ofHands);
    copyList(moves, this.moves);
  }

  load(recalled: Recalled, seat: Seat): void {
    this.loadCommon(recalled);
    loadWords(recalled.own, this.ofViewer[seat]);
  }

  moved(card: Card, from: Pile, to: Pile, taking: Taking): void {
    if (from.setup.seenBy === EVERYONE && to.setup.seenBy === EVERYONE) return;
    const witnesses = taking === 'openly' ? EVERYONE : from.seenBy | to.seenBy;
    for (let viewer = 0; viewer <= this.table.seats; viewer++) {
      // A card that leaves unseen may be any of those that were known to be there.
      if (!sees(viewer, witnesses)) this.knownIn(from, viewer).clear();
      else {
        this.knownIn(from, viewer).drop(card);
        if (!sees(viewer, to.seenBy)) this.knownIn(to, viewer).add(card);
      }
    }
    if (witnesses !== EVERYONE) return;
    if (from instanceof Hand) this.shown[from.seat].add(card);
    if (to instanceof Hand) this.lacked[to.seat].drop(card);
  }

  shuffled(pile: Pile): void {
    if (pile.size === pile.setup.capacity) for (const set of this.sets) set.clear();
  }

  revealed(card: Card, pile: Pile): void {
    for (let viewer = 0; viewer <= this.table.seats; viewer++) {
      if (!sees(viewer, pile.seenBy)) this.knownIn(pile, viewer).add(card);
    }
  }

  denied(cards: CardSet, pile: Pile): void {
    if (!(pile instanceof Hand)) return;
    this.lacked[pile.seat].copyFrom(this.lacked[pile.seat].or(cards));
    this.wanted[pile.seat].copyFrom(this.wanted[pile.seat].without(cards));
  }

  affirmed(cards: CardSet, pile: Pile): void {
    if (!(pile instanceof Hand)) return;
    this.wanted[pile.seat].copyFrom(this.wanted[pile.seat].or(cards));
    this.lacked[pile.seat].copyFrom(this.lacked[pile.seat].without(cards));
  }

  turnedDown(pile: Pile, seats: number): void {
    for (let viewer = 0; viewer <= this.table.seats; viewer++) {
      if (sees(viewer, seats)) pile.copyTo(this.knownIn(pile, viewer));
    }
  }

  tucked(): void {}
  turningUp(): void {}
}
