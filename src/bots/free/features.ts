// Measures of a table that mean something in most card games. Nobody says which matter in this one,
// or which way: practice finds that out. Each is scaled to about 1.

import { NO_CARD, NO_SEAT } from '../../cards/card';
import type { Card } from '../../cards/card';
import { NO_SUIT } from '../../cards/pack';
import { EVERYONE } from '../../cards/pile';
import type { Pile } from '../../cards/pile';
import type { Argument } from '../../engine/define/arguments';
import { isFormationKind } from '../../engine/table/formation';
import { isPerSeat } from '../../engine/table/layout';
import type { Layout } from '../../engine/table/layout';
import { sameSide } from '../../engine/table/sides';
import type { Table } from '../../engine/table/table';
import { CardMeasures, HAND_MEASURES } from './card-measures';
import type { Measured } from './card-measures';

/** So many of a pack's suits and ranks, odd cards among them, have a feature of their own. */
const [OWN_SUITS, OWN_RANKS] = [6, 20];

/** More than a position, or any one argument, has. */
export const MAX_FEATURES = 96;

/** Which of a game's piles and variables are measured: the first few of each kind. */
export interface Parts {
  readonly measures: CardMeasures;
  /** Pile ids. */
  readonly shared: readonly number[];
  readonly faceUp: readonly number[];
  /** Of the piles that each seat has, the id of seat 0's. */
  readonly eachSeats: readonly number[];
  /** The names of variables. */
  readonly numbers: readonly string[];
  readonly numbersBySeat: readonly string[];
}

export function partsOf(t: Table): Parts {
  const named = t as unknown as Record<string, Pile | Pile[]>;
  const piles = (perSeat: boolean): Pile[][] =>
    Object.entries(t.layout.piles)
      .filter(([, kind]) => isPerSeat(kind) === perSeat && !(perSeat && isFormationKind(kind)))
      .map(([name]) => [named[name]].flat());
  const shared = [t.deck, ...piles(false).flat()];
  const faceUp = shared.filter((pile) => pile.setup.seenBy === EVERYONE);
  const ids = (list: Pile[], most: number): number[] => list.slice(0, most).map((p) => p.setup.id);
  const { vars } = t.layout;
  return {
    measures: new CardMeasures(t.layout.pack),
    shared: ids(shared, 24),
    faceUp: ids(faceUp, 3),
    eachSeats: ids(
      piles(true).map(([first]) => first),
      2,
    ),
    numbers: Object.keys(vars)
      .filter((name) => typeof vars[name] === 'number')
      .slice(0, 8),
    numbersBySeat: numbersBySeatIn(t.layout, 'vars'),
  };
}

/** The counts that each seat has. A card or a seat is no count. */
export function numbersBySeatIn(layout: Layout, group: 'vars' | 'lasting'): string[] {
  const spec = layout[group];
  const isOne = (name: string): boolean =>
    typeof Object(spec[name]).perSeat === 'number' && !(name in layout.kinds[group]);
  return Object.keys(spec).filter(isOne).slice(0, 4);
}

/** What a variable is to a card: an amount, and a card each of its rank and of its suit. */
class Reading {
  amount = 0;
  rank!: Measured;
  suit!: Measured;

  /** One whose kind is not declared may be an amount, a rank or a suit. */
  read(t: Table, name: string, measures: CardMeasures): this {
    const [value, kind] = [t.vars[name] as number, t.layout.kinds.vars[name]];
    const card = (kind === 'card' && measures.cards[value]) || measures.cards[NO_CARD];
    this.rank = kind === undefined || kind === 'rank' ? measures.withRank(value) : card;
    this.suit = kind === undefined || kind === 'suit' ? measures.withSuit(value) : card;
    if (kind === undefined) this.amount = squashed(value);
    else if (kind === 'seat') this.amount = +(value !== NO_SEAT && sameSide(t, value, t.turn));
    else this.amount = kind === 'suit' ? +(value !== NO_SUIT) : this.rank.height;
    return this;
  }
}

/** Keeps an amount of any size to a few units. */
export function squashed(amount: number): number {
  return amount / Math.sqrt(4 + 4 * Math.abs(amount));
}

/**
 * What habits can tell of a position, from what the mover sees. The first feature is always 1. Each
 * of the others is taken from its mean in practice, or else all would learn what the first does.
 */
export class PositionFeatures {
  readonly values = new Float64Array(MAX_FEATURES);
  size = 0;
  /** How many of them, from the first, describe the hand. */
  ofHand = 0;
  private readonly byPhase = new Map<string, { means: Float64Array; count: number }>();
  private readonly reading = new Reading();

  constructor(private readonly parts: Parts) {}

  measure(t: Table): void {
    const { values } = this;
    const usual = this.byPhase.get(t.phase);
    const { measures } = this.parts;
    measures.measureHand(t.hand, values, 1);
    values[0] = 1;
    this.size = 1 + HAND_MEASURES;
    for (let i = 0; i < measures.suits.length && i < OWN_SUITS; i++) {
      this.add(t.hand.count(measures.suits[i]) / 2);
    }
    for (const id of this.parts.faceUp) this.addMatches(t.hand, t.piles[id]);
    this.ofHand = this.size;
    this.addCounts(t);
    for (let i = 1; usual !== undefined && i < this.size; i++) values[i] -= usual.means[i];
  }

  /** Lets the position last measured count towards its phase's means. */
  getUsedTo(phase: string): void {
    const usual = this.byPhase.get(phase) ?? { means: new Float64Array(MAX_FEATURES), count: 0 };
    if (usual.count++ === 0) this.byPhase.set(phase, usual);
    for (let i = 1; i < this.size; i++) usual.means[i] += this.values[i] / usual.count;
  }

  /** How the hand goes with cards on the table. */
  private addMatches(hand: Pile, pile: Pile): void {
    const { cards, ranks } = this.parts.measures;
    const top = cards[pile.top];
    let shared = 0;
    for (let i = 0; pile.size > 0 && i < ranks.length; i++) {
      shared += +(hand.hasAny(ranks[i]) && pile.hasAny(ranks[i]));
    }
    this.add(shared / 2);
    this.add(hand.count(top.ofRank));
    this.add(hand.count(top.ofSuit) / 2);
    this.add(hand.count(top.beside));
  }

  private addCounts(t: Table): void {
    const { piles, vars, hand, turn } = t;
    const { shared, numbers, numbersBySeat, measures } = this.parts;
    for (let i = 0; i < shared.length && i < 6; i++) this.add(squashed(piles[shared[i]].size) * 2);
    for (const name of numbers) {
      const { amount, rank, suit } = this.reading.read(t, name, measures);
      this.add(amount);
      this.add(hand.count(rank.ofRank));
      this.add(hand.count(suit.ofSuit) / 2);
    }
    for (const name of numbersBySeat) {
      const values = vars[name] as number[];
      this.add(squashed(values[turn]));
      this.add(squashed(Math.max(...values) - values[turn]));
    }
  }

  private add(value: number): void {
    this.values[this.size++] = value;
  }
}

/** Values with a feature of their own: every word or pile, and being left out. */
const OWN_FEATURES = 33;

/** Likewise, sizes of a set. */
const OWN_SIZES = 8;

/** What habits can tell of a move's arguments, from what the mover sees. Zeros are left out. */
export class ArgumentFeatures {
  readonly indexes = new Int32Array(3 * MAX_FEATURES);
  readonly values = new Float64Array(3 * MAX_FEATURES);
  size = 0;
  private next = 0;
  private readonly numbers: readonly Reading[];
  /** The mover's own counts, such as a bid, which may decide whether to play high or low. */
  private readonly ownCounts: Float64Array;

  constructor(
    private readonly parts: Parts,
    private readonly position: PositionFeatures,
  ) {
    this.numbers = parts.numbers.map(() => new Reading());
    this.ownCounts = new Float64Array(2 * parts.numbersBySeat.length);
  }

  /** Once for all the moves in a position. */
  readVariables(t: Table): void {
    const { vars, turn } = t;
    const { numbers, numbersBySeat, measures } = this.parts;
    for (let i = 0; i < numbersBySeat.length; i++) {
      const own = (vars[numbersBySeat[i]] as number[])[turn];
      this.ownCounts[2 * i] = +(own === 0);
      this.ownCounts[2 * i + 1] = squashed(own);
    }
    for (let i = 0; i < numbers.length; i++) this.numbers[i].read(t, numbers[i], measures);
  }

  /** Adds one argument's features, numbered from `first`. */
  measure(t: Table, { kind, piles }: Argument, value: number, first: number): void {
    this.next = first;
    if (kind === 'card' && value > 0) return this.addCard(t, value);
    this.addOneOf(value + 1, OWN_FEATURES);
    if (value < 0) return;
    const { measures } = this.parts;
    if (kind === 'rank') this.add(t.hand.count(measures.withRank(value).ofRank) - 1);
    else if (kind === 'suit') this.add(t.hand.count(measures.withSuit(value).ofSuit) / 2 - 1);
    else if (kind === 'pile') this.add(squashed(piles!.at(t as never, value).size));
    else if (kind === 'seat') {
      this.add(t.hands[value].size / 4 - 1);
      this.add(+sameSide(t, value, t.turn));
    } else this.addAmount(Math.log1p(value + +(kind === 'word')));
  }

  /** Adds a set's features, numbered from `first`. It was chosen from `available` cards. */
  measureSet(t: Table, cards: readonly Card[], available: number, first: number): void {
    this.next = first;
    this.addOneOf(cards.length, OWN_SIZES);
    this.add(cards.length / 2);
    this.add(+(cards.length === available));
    const start = this.next;
    for (const card of cards) {
      this.next = start;
      this.addCardOfSet(t, card, cards);
    }
  }

  /** The cards of a set share their features, which add up. */
  private addCardOfSet({ hand }: Table, card: Card, set: readonly Card[]): void {
    const { row, place, height, ofRank, beside } = this.parts.measures.cards[card];
    let leftOfRank = 0;
    for (let i = 0; i < hand.size; i++) {
      if (ofRank.has(hand.at(i)) && !set.includes(hand.at(i))) leftOfRank++;
    }
    this.addOneOf(place, OWN_RANKS);
    this.addOneOf(row, OWN_SUITS);
    this.add(height / set.length);
    this.add(leftOfRank / set.length);
    this.add(hand.count(beside) / set.length);
  }

  /** A better hand may call for a larger amount. */
  private addAmount(amount: number): void {
    const { values, ofHand } = this.position;
    for (let i = 0; i < ofHand; i++) this.add(values[i] * amount);
  }

  private addCard({ hand, piles }: Table, value: Card): void {
    const { cards, suits } = this.parts.measures;
    const card = cards[value];
    this.addOneOf(card.place, OWN_RANKS);
    this.addOneOf(card.row, OWN_SUITS);
    this.add(card.height);
    this.add(hand.count(card.ofRank) - 1);
    this.add((hand.count(card.ofSuit) - 1 - (hand.size - 1) / Math.max(1, suits.length)) / 2);
    this.add(hand.count(card.beside));
    for (const { rank, suit } of this.numbers) {
      this.add(+(rank.place === card.place));
      this.add(+(suit.row === card.row));
    }
    for (const count of this.ownCounts) this.add(count * card.height);
    for (const id of this.parts.faceUp) this.addCardOnPile(card, piles[id]);
  }

  /** As a lead, or as an answer that beats the first card, stays under it or leaves its suit. */
  private addCardOnPile(card: Measured, pile: Pile): void {
    const isLead = pile.size === 0;
    const follows = !isLead && card.ofSuit.has(pile.at(0));
    const beats = follows && !pile.hasAny(card.asHigh);
    this.addOneOf(isLead ? 0 : beats ? 1 : follows ? 2 : 3, 4, card.height);
    this.add(+beats);
    // Leaving the suit is another matter with a trump.
    this.addOneOf(card.row, OWN_SUITS, +(!isLead && !follows));
    this.add(+(!isLead && card.ofRank.has(pile.top)));
  }

  private add(value: number): void {
    this.addOneOf(0, 1, value);
  }

  /** Adds `count` features, of which all but one are 0. */
  private addOneOf(which: number, count: number, value: number = 1): void {
    if (value !== 0 && which < count) {
      this.indexes[this.size] = this.next + which;
      this.values[this.size++] = value;
    }
    this.next += count;
  }
}

/** Words count as amounts, since a list of them often runs from less to more. */
export function isAmount({ kind }: Argument): boolean {
  return kind === 'number' || kind === 'word';
}
