import { ACE, JOKER, KING, NO_CARD, SUITS, cardOf, isRed, rankOf, suitOf } from '../../cards/card';
import type { Card, Rank } from '../../cards/card';
import type { Pile, ReadonlyPile } from '../../cards/pile';
import type { Seen } from '../../engine/table/seen';
import type { Table } from '../../engine/table/table';

/** Which card may lie on which. */
export interface Building {
  /** Finishes a refusal: "7D can't go on 9S: build down in alternate colours." */
  readonly rule: string;
  fits(card: Card, onto: Card): boolean;
}

const isNextDown = (card: Card, onto: Card): boolean => rankOf(card) === rankOf(onto) - 1;

export const DOWN: Building = { rule: 'down in any suit', fits: isNextDown };

export const DOWN_IN_SUIT: Building = {
  rule: 'down in one suit',
  fits: (card, onto) => isNextDown(card, onto) && suitOf(card) === suitOf(onto),
};

export const DOWN_IN_ALTERNATE_COLOURS: Building = {
  rule: 'down in alternate colours',
  fits: (card, onto) => isNextDown(card, onto) && isRed(card) !== isRed(onto),
};

export const UP_IN_SUIT: Building = {
  rule: 'up in one suit',
  fits: (card, onto) => DOWN_IN_SUIT.fits(onto, card),
};

/** How many cards some piles hold between them. */
export function cardsIn(piles: readonly ReadonlyPile[]): number {
  return piles.reduce((count, { size }) => count + size, 0);
}

/** Counting from the exposed end: the top card has a depth of 1. */
export function cardAt(pile: ReadonlyPile, depth: number): Card {
  return pile.at(pile.size - depth);
}

/** How many cards at the end of a pile are built on each other in this way. */
export function runLength(pile: ReadonlyPile, building: Building | undefined): number {
  const { size } = pile;
  if (size < 2 || building === undefined) return Math.min(size, 1);
  let length = 1;
  while (length < size && building.fits(cardAt(pile, length), cardAt(pile, length + 1))) length++;
  return length;
}

/** Moves the last `count` cards of a pile together, in their order. */
export function moveRun(from: Pile, to: Pile, count: number): void {
  for (let depth = count; depth > 0; depth--) from.move(cardAt(from, depth), to);
}

/**
 * Deals in rows, from left to right, until each column has its size. With `under`, all but the last
 * card of each column go there, face down.
 */
export function dealColumns(
  t: { readonly deck: Pile; readonly columns: readonly Pile[]; readonly under?: readonly Pile[] },
  sizes: readonly number[],
): void {
  const { deck, columns, under = columns } = t;
  for (let row = 1, rows = Math.max(...sizes); row <= rows; row++) {
    for (let i = 0; i < sizes.length; i++) {
      if (row <= sizes[i]) deck.deal(row < sizes[i] ? under[i] : columns[i]);
    }
  }
}

/** A table with a `home` pile for each suit of one pack. */
type WithHome = Pick<Table, 'turn' | 'pause'> & {
  readonly home: readonly Pile[];
  say(line: string, seat?: number, value?: number): void;
};

/** The usual foundations: ace to king, a pile for each suit. */
export const HOME = { name: 'h', bySuit: true, starts: ACE, builds: UP_IN_SUIT } as const;

function isDue({ home }: WithHome, card: Card): boolean {
  return rankOf(card) === home[suitOf(card)].size + 1;
}

/**
 * Only the other colour's next cards down can lie on a card. If those can come back from home, it
 * may also be needed for what would lie on them.
 */
function isNeeded({ home }: WithHome, card: Card, comeBack: boolean): boolean {
  const needs = (suit: number): number => {
    if (isRed(cardOf(ACE, suit)) !== isRed(card)) return rankOf(card) - 1;
    return comeBack ? rankOf(card) - 2 : 0;
  };
  return rankOf(card) > 2 && SUITS.some((suit) => home[suit].size < needs(suit));
}

/**
 * Sends home one top card that nothing could still need, where columns are built down in alternate
 * colours. Returns whether there was one.
 */
export function playSafeCard(
  t: WithHome,
  piles: readonly Pile[],
  { comeBack = false }: { readonly comeBack?: boolean } = {},
): boolean {
  const from = piles.find(({ top }) => isDue(t, top) && !isNeeded(t, top, comeBack));
  if (from === undefined) return false;
  t.pause();
  t.say('{Card} goes home.', t.turn, from.deal(t.home[suitOf(from.top)]));
  return true;
}

/** Whether sending top cards home, and nothing else, would empty these piles. */
export function canAllGoHome(
  home: readonly ReadonlyPile[],
  piles: readonly ReadonlyPile[],
): boolean {
  const ranks = home.map(({ size }) => size);
  const sizes = piles.map(({ size }) => size);
  const topOf = (i: number): Card => piles[i].at(sizes[i] - 1);
  const isNext = (_: number, i: number): boolean =>
    rankOf(topOf(i)) === ranks[suitOf(topOf(i))] + 1;
  for (let i; (i = sizes.findIndex(isNext)) >= 0; sizes[i]--) ranks[suitOf(topOf(i))]++;
  return sizes.every((size) => size === 0);
}

/** Finishes a game that is sure to be won. A card is taken from within a pile only if no top fits. */
export function sendAllHome(t: WithHome, piles: readonly Pile[]): boolean {
  if (cardsIn(piles) === 0) return false;
  t.say('The rest go home.');
  while (cardsIn(piles) > 0) {
    const unfinished = SUITS.filter((suit) => t.home[suit].size < KING);
    const due = unfinished.map((suit) => cardOf(t.home[suit].size + 1, suit));
    due.sort((a, b) => rankOf(a) - rankOf(b));
    const card = due.find((each) => piles.some(({ top }) => top === each)) ?? due[0];
    t.pause();
    (piles.find((pile) => pile.has(card)) as Pile).move(card, t.home[suitOf(card)]);
  }
  return true;
}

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
  /** Each suit has its own pile of the row, or several if it `keeps`, and one name does for them all. */
  readonly bySuit?: boolean;
  /** The face-down piles beneath a row. Their top cards turn up as they are uncovered. */
  under?(t: T): readonly Pile[];
  /** The most cards that may be moved to it at once. */
  longest?(t: Seen<T>, to: ReadonlyPile): number;
  /** How many piles of the row are played with, if not all. */
  inUse?(t: Seen<T>): number;
}

/** `top` is `NO_CARD` for a pile that is empty. */
export function canLieOn({ starts, builds }: PileRules<Table>, card: Card, top: Card): boolean {
  if (top === NO_CARD) return starts === 'any' || starts === rankOf(card);
  return builds !== undefined && builds.fits(card, top);
}

/** The kit reads only piles that are face up, so a seat's view serves as well as the table. */
export type Visible = Seen<Table>;

/** One pile that a move may name, with its rules. */
export class Place {
  /** "column 3", "the waste", "home" */
  readonly label: string;
  private readonly inUse: PileRules<Table>['inUse'];
  /** The table that was last asked about, and its piles: finding one by its name is slow. */
  private table: Visible | undefined = undefined;
  private own: readonly Pile[] = [];
  private beneath: Pile | undefined = undefined;

  /** `index` is its position in its row. A row by suit that is named as a whole has none. */
  constructor(
    readonly name: string,
    readonly rules: PileRules<Table>,
    readonly field: string,
    private readonly index: number | undefined,
  ) {
    const alone = field === 'home' ? field : `the ${field}`;
    this.label = index === undefined || rules.bySuit ? alone : `${this.noun} ${name}`;
    this.inUse = rules.inUse;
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

  /** Its pile, or all those of a row that is named as a whole. */
  piles(t: Visible): readonly Pile[] {
    if (t !== this.table) this.findOn(t);
    return this.own;
  }

  /** Its pile or, in a row by suit, the one for this card: the first that takes it, if any does. */
  pile(t: Visible, card: Card = 0): Pile {
    const piles = this.piles(t);
    if (piles.length === 1) return piles[0];
    const suited = this.pilesFor(t, card);
    const takesIt = ({ top }: Pile): boolean => canLieOn(this.rules, card, top);
    return suited.find(takesIt) ?? suited.findLast(({ top }) => top && top < card) ?? suited[0];
  }

  /** Those of its piles that are for this card's suit. A joker has none, and gets the first suit's. */
  pilesFor(t: Visible, card: Card): readonly Pile[] {
    const piles = this.piles(t);
    if (piles.length === 1) return piles;
    const each = piles.length / SUITS.length;
    const first = card === JOKER ? 0 : each * suitOf(card);
    return piles.slice(first, first + each);
  }

  under(t: Visible): Pile | undefined {
    if (t !== this.table) this.findOn(t);
    return this.beneath;
  }

  isInUse(t: Visible): boolean {
    const { inUse } = this;
    return inUse === undefined || (this.index ?? 0) < inUse(t);
  }

  private findOn(t: Visible): void {
    const named = (t as unknown as Record<string, Pile | Pile[]>)[this.field];
    const row = Array.isArray(named) ? named : [named];
    this.table = t;
    this.own = this.index === undefined ? row : [row[this.index]];
    this.beneath = this.rules.under?.(t as Table)[this.index ?? 0];
  }
}

/** The piles that a move may start from, and those where it may end. */
export interface Places {
  readonly sources: readonly Place[];
  readonly targets: readonly Place[];
}
