import { ACE, SUITS, cardOf, suitOf } from '../../cards/card';
import type { Card, Rank } from '../../cards/card';
import type { Pile, ReadonlyPile } from '../../cards/pile';
import type { Seen } from '../../engine/table/seen';
import type { Table } from '../../engine/table/table';
import type { Building } from './piles';

/** What may leave one pile or row of piles, and what may go there. */
export interface PileRules<T> {
  /** What a player types. A row counts up from it: `'1'`, `'a'`. */
  readonly name: string;
  /** What may go there when it is empty. The default is nothing. */
  readonly starts?: Rank | 'any';
  /** What may go on its top card. The default is nothing. */
  readonly builds?: Building;
  /** The cards that move together, from it and to it. The default is one card at a time. */
  readonly runs?: Building;
  /** Whether its cards stay there for good. */
  readonly keeps?: boolean;
  /** For a row of four: each suit has its own pile, and one name does for them all. */
  readonly bySuit?: boolean;
  /** The face-down piles beneath a row. Their top cards turn up as they are uncovered. */
  under?(t: T): readonly Pile[];
  /** The most cards that may be moved to it at once. */
  longest?(t: Seen<T>, to: ReadonlyPile): number;
  /** How many piles of the row are played with, if not all. */
  inUse?(t: Seen<T>): number;
}

/** The kit reads only piles that are face up, so a seat's view serves as well as the table. */
export type Visible = Seen<Table>;

/** One pile that a move may name, with its rules. */
export class Place {
  /** "column 3", "the waste", "home" */
  readonly label: string;

  /** `index` is its position in its row. A row by suit that is named as a whole has none. */
  constructor(
    readonly name: string,
    readonly rules: PileRules<Table>,
    readonly field: string,
    private readonly index: number | undefined,
  ) {
    const alone = field === 'home' ? field : `the ${field}`;
    this.label = index === undefined || rules.bySuit ? alone : `${this.noun} ${name}`;
  }

  /** "column", "waste" */
  get noun(): string {
    return this.field.replace(/s$/, '').toLowerCase();
  }

  /** Whether it is where the cards are meant to end up. */
  get isGoal(): boolean {
    return this.rules.bySuit === true || this.rules.keeps === true;
  }

  /** Whether any card may ever be moved to it. */
  get isOpen(): boolean {
    return this.rules.starts !== undefined || this.rules.builds !== undefined;
  }

  /** Whether the cards beneath its top one matter: a pile of a row, other than a goal or a cell. */
  get isColumn(): boolean {
    const isCell = this.isOpen && this.rules.builds === undefined;
    return this.index !== undefined && !this.isGoal && !isCell;
  }

  /** Its pile, or all four of a row by suit. */
  piles(t: Visible): Pile[] {
    return this.rules.bySuit
      ? SUITS.map((suit) => this.pile(t, cardOf(ACE, suit)))
      : [this.pile(t)];
  }

  /** Its pile or, in a row by suit, the one for this card. */
  pile(t: Visible, card: Card = 0): Pile {
    const piles = (t as unknown as Record<string, Pile | Pile[]>)[this.field];
    return Array.isArray(piles) ? piles[this.index ?? suitOf(card)] : piles;
  }

  under(t: Visible): Pile | undefined {
    return this.rules.under?.(t as Table)[this.index ?? 0];
  }

  isInUse(t: Visible): boolean {
    return (this.index ?? 0) < (this.rules.inUse?.(t) ?? Infinity);
  }
}
