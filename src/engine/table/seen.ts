import { NO_CARD } from '../../cards/card';
import type { Card, Seat } from '../../cards/card';
import { EVERYONE } from '../../cards/pile';
import type { Pile, ReadonlyPile } from '../../cards/pile';
import { HiddenPileError } from '../errors';
import { LaidFormation } from './formation';
import type { Formation } from './formation';
import { mapPiles } from './layout';
import { meldsIn } from './meld-piles';
import type { MeldPiles } from './meld-piles';
import { SIDES } from './sides';
import type { SideTests } from './sides';
import type { Table } from './table';
import { TEAMS } from './teams';

type Secrets = 'random' | 'dealer';
type Actions = 'dealEach' | 'reshuffle' | 'nextTurn' | 'revealHolder' | 'award' | 'endRound';
type Narration = 'say' | 'tell' | 'narrate' | 'pause' | 'disclose';

type Watched<Part> = Part extends Pile
  ? ReadonlyPile
  : Part extends MeldPiles
    ? MeldPiles<ReadonlyPile>
    : Part extends Formation
      ? Formation<ReadonlyPile>
      : Part extends readonly Formation[]
        ? readonly Formation<ReadonlyPile>[]
        : Part extends readonly Pile[]
          ? readonly ReadonlyPile[]
          : Part extends (...parameters: never[]) => unknown
            ? Part
            : Readonly<Part>;

/**
 * The table from one seat: read-only, and a pile that the seat cannot see tells only its size.
 * `seat` and `hand` are the viewer's. A function of `Seen<Table>` also accepts the `Table`.
 */
export type Seen<T> = {
  readonly [Name in Exclude<keyof T, Secrets | Actions | Narration>]: Watched<T[Name]>;
} & { readonly dealer: { readonly seat: Seat } };

function refuseToLook(): never {
  throw new HiddenPileError(
    'A strategy or display looked at a hidden pile. Only its size is known.',
  );
}

/** Stands in for a pile that the viewer cannot see. */
export class ConcealedPile implements ReadonlyPile {
  readonly visible = false;
  readonly isFaceUp = false;
  readonly #pile: Pile;

  constructor(pile: Pile) {
    this.#pile = pile;
  }

  get size(): number {
    return this.#pile.size;
  }

  get top(): never {
    return refuseToLook();
  }

  readonly at = refuseToLook;
  readonly has: ReadonlyPile['has'] = refuseToLook;
  readonly hasAny: ReadonlyPile['hasAny'] = refuseToLook;
  readonly count: ReadonlyPile['count'] = refuseToLook;
  readonly sum = refuseToLook;
  readonly indexOfBest = refuseToLook;
  readonly ranksIn = refuseToLook;
  readonly toSet = refuseToLook;
  readonly copyTo = refuseToLook;
  readonly dropFrom = refuseToLook;
  readonly [Symbol.iterator] = refuseToLook;
}

/** A live window on a table. It copies nothing, so a policy can use one in every playout. */
class Viewpoint {
  readonly #table: Table;
  readonly seat: Seat;
  readonly hand: ReadonlyPile;
  readonly [TEAMS]: number;
  readonly [SIDES]: SideTests;

  constructor(table: Table, seat: Seat, canSee: (pile: Pile) => boolean) {
    const { seats, options, vars, lasting, scores, points, out, sitsOut } = table;
    const dealer = Object.defineProperty({}, 'seat', { get: () => table.dealer.seat });
    this.#table = table;
    this.seat = seat;
    this[TEAMS] = table[TEAMS];
    this[SIDES] = table[SIDES];
    this.hand = table.hands[seat];
    Object.assign(this, { seats, options, vars, lasting, scores, points, out, sitsOut, dealer });
    const piles = mapPiles<ReadonlyPile>(
      table,
      (pile) => (canSee(pile) ? pile : new ConcealedPile(pile)),
      ({ plan }, places) => new LaidFormation(plan, places),
    );
    Object.assign(this, piles, Object.fromEntries(meldsIn(table)));
  }

  get turn(): Seat {
    return this.#table.turn;
  }

  get phase(): string {
    return this.#table.phase;
  }

  get round(): number {
    return this.#table.round;
  }

  get roundOver(): boolean {
    return this.#table.roundOver;
  }

  get rulesVersion(): number {
    return this.#table.rulesVersion;
  }

  seatAfter(seat: Seat, places?: number): Seat {
    return this.#table.seatAfter(seat, places);
  }

  seatsIn(first?: Seat): Seat[] {
    return this.#table.seatsIn(first);
  }

  leaders(): Seat[] {
    return this.#table.leaders();
  }

  reached(target: number): boolean {
    return this.#table.reached(target);
  }
}

export function sees(seat: Seat, seenBy: number): boolean {
  return ((seenBy >>> seat) & 1) === 1;
}

/** A peek is the player's privilege, and no bot's. */
export function seenFrom(
  table: Table,
  seat: Seat,
  peeksAt?: 'everything' | 'all but the deck',
): Seen<Table> {
  const canSee = (pile: Pile): boolean =>
    sees(seat, pile.seenBy) ||
    peeksAt === 'everything' ||
    (peeksAt !== undefined && pile !== table.deck);
  return new Viewpoint(table, seat, canSee) as unknown as Seen<Table>;
}

/** An object or a list of a window that holds a pile, and under which key. */
type Slot = readonly [holder: Record<string, unknown>, key: string];

/** One seat's window, which is dear to make, and so is mended as piles are turned up and down. */
export class KeptWindow {
  private readonly seen: Seen<Table>;
  /** By pile id: who could see it when the window was last mended, and where it is in the window. */
  private readonly seenBy: number[];
  private readonly slots: Slot[] = [];
  private readonly concealed: ConcealedPile[] = [];

  constructor(
    private readonly table: Table,
    private readonly seat: Seat,
  ) {
    this.seen = seenFrom(table, seat);
    this.seenBy = table.piles.map((pile) => pile.seenBy);
    this.findSlots(
      this.seen,
      mapPiles(table, ({ setup }) => setup.id),
    );
  }

  now(): Seen<Table> {
    const { piles } = this.table;
    for (let id = 0; id < piles.length; id++) {
      if (piles[id].seenBy !== this.seenBy[id]) this.mend(piles[id], id);
    }
    return this.seen;
  }

  private mend(pile: Pile, id: number): void {
    const [holder, key] = this.slots[id];
    this.seenBy[id] = pile.seenBy;
    holder[key] = sees(this.seat, pile.seenBy)
      ? pile
      : (this.concealed[id] ??= new ConcealedPile(pile));
  }

  private findSlots(holder: Slot[0], ids: object): void {
    for (const [key, each] of Object.entries(ids)) {
      if (typeof each === 'number') this.slots[each] = [holder, key];
      else if (Array.isArray(each)) this.findSlots(holder[key] as Slot[0], each);
    }
  }
}

/** What one seat sees as it plays for another: `seat` and `hand` are those of the seat to act. */
export function seenFor(table: Table, decider: Seat): Seen<Table> {
  const t = seenFrom(table, decider);
  return Object.assign(t, { seat: table.turn, hand: t.hands[table.turn] });
}

/** What everyone sees, from behind one seat: that seat's own cards are hidden too. */
export function seenByAll(table: Table, behind: Seat, peeking: boolean = false): Seen<Table> {
  const canSee = (pile: Pile): boolean =>
    pile.seenBy === EVERYONE || (peeking && pile !== table.deck);
  const t = new Viewpoint(table, behind, canSee) as unknown as Seen<Table>;
  return Object.assign(t, { hand: t.hands[behind] });
}

/** A window that need never be made again, since it has only the piles that are always face up. */
export function alwaysSeen(table: Table, seat: Seat): Seen<Table> {
  const canSee = (pile: Pile): boolean => pile.setup.seenBy === EVERYONE;
  return new Viewpoint(table, seat, canSee) as unknown as Seen<Table>;
}

export function cardsSeen(pile: Pile, seat: Seat): Card[] {
  return sees(seat, pile.seenBy) ? [...pile] : new Array<Card>(pile.size).fill(NO_CARD);
}

/** Whether the seat to act sees every card. */
export function hidesNothing(t: Table): boolean {
  return t.piles.every((pile) => pile.size === 0 || sees(t.seat, pile.seenBy));
}
