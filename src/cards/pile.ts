import { countBoth, hasBit, highBit, lowBit } from './bits';
import { CARD_CODES, NO_CARD } from './card';
import type { Card, Seat, Suit } from './card';
import { CardSet } from './card-set';
import type { CardPack } from './pack';
import { scramble } from './random';
import type { Random } from './random';

/** Sets of seats are bit masks. */
export const EVERYONE = -1;
export const NOBODY = 0;

const WORTH_A_BLOCK_COPY = 32;

/** The questions that a pile answers. Cards count from the bottom: `at(0)` was put there first. */
export interface ReadonlyPile extends Iterable<Card> {
  readonly size: number;
  /** Whether the cards may be looked at. If not, all but `size` throws. */
  readonly visible: boolean;
  /** Whether everyone can see it. The rules may look at any pile, so to them all are `visible`. */
  readonly isFaceUp: boolean;
  /** The last card put here, or `NO_CARD`. */
  readonly top: Card;
  at(index: number): Card;
  has(card: Card): boolean;
  hasAny(set: CardSet): boolean;
  /** How many of the pile's cards are in the set. */
  count(set: CardSet): number;
  sum(value: (card: Card) => number): number;
  /** The index of the card that scores highest (the first of equals), or -1 if empty. */
  indexOfBest(score: (card: Card) => number): number;
  /** The ranks held in a suit, as bits: `1 << rank` for each. For fast strategies. */
  ranksIn(suit: Suit): number;
  toSet(): CardSet;
  /** @internal These change the set, and allocate nothing. */
  copyTo(set: CardSet): void;
  /** @internal */
  dropFrom(set: CardSet): void;
}

/** What onlookers can tell of a card that leaves a pile: its place, its face, or neither. */
export type Taking = 'top' | 'bottom' | 'openly' | 'anywhere';

/** Hears of everything that happens to a pile. Tables used for search have none. */
export interface PileListener {
  moved(card: Card, from: Pile, to: Pile, taking: Taking): void;
  /** The card that has just come went to the bottom. */
  tucked(pile: Pile): void;
  shuffled(pile: Pile): void;
  revealed(card: Card, pile: Pile): void;
  denied(cards: CardSet, pile: Pile): void;
  affirmed(cards: CardSet, pile: Pile): void;
  turningUp(pile: Pile, seats: number): void;
  turnedDown(pile: Pile, seats: number): void;
}

export interface PileSetup {
  /** The pile's place in its table's list. */
  readonly id: number;
  readonly seenBy: number;
  readonly pack: CardPack;
  readonly capacity: number;
  readonly hasDuplicates: boolean;
}

/** An ordered heap of cards. Cards only ever move from pile to pile, so none is lost or doubled. */
export class Pile implements ReadonlyPile {
  /** @internal */
  readonly setup: PileSetup;
  /** @internal */
  seenBy: number;
  /** @internal */
  listener: PileListener | undefined = undefined;
  /** @internal The cards present, as in `CardSet`. */
  low = 0;
  /** @internal */
  high = 0;
  /** The cards in order, among any that `moveLeavingGap` has taken. */
  private readonly places: Uint8Array;
  private gaps = 0;
  private readonly copies: Uint8Array | undefined;
  private length = 0;

  /** @internal */
  constructor(setup: PileSetup) {
    this.setup = setup;
    this.seenBy = setup.seenBy;
    this.places = new Uint8Array(setup.capacity);
    this.copies = setup.hasDuplicates ? new Uint8Array(CARD_CODES) : undefined;
  }

  /** @internal */
  protected get cards(): Uint8Array {
    if (this.gaps > 0) this.closeGaps();
    return this.places;
  }

  get size(): number {
    return this.length;
  }

  get visible(): boolean {
    return true;
  }

  get isFaceUp(): boolean {
    return this.seenBy === EVERYONE;
  }

  get top(): Card {
    return this.length === 0 ? NO_CARD : this.cards[this.length - 1];
  }

  at(index: number): Card {
    return index >= 0 && index < this.length ? this.cards[index] : NO_CARD;
  }

  has(card: Card): boolean {
    return hasBit(this.low, this.high, card);
  }

  hasAny(set: CardSet): boolean {
    return ((this.low & set.low) | (this.high & set.high)) !== 0;
  }

  count(set: CardSet): number {
    if (this.copies !== undefined) return this.countCopies(set);
    return countBoth(this.low & set.low, this.high & set.high);
  }

  sum(value: (card: Card) => number): number {
    const { cards, length } = this;
    let total = 0;
    for (let i = 0; i < length; i++) total += value(cards[i]);
    return total;
  }

  indexOfBest(score: (card: Card) => number): number {
    let best = -1;
    let bestScore = 0;
    for (let i = 0; i < this.length; i++) {
      const value = score(this.cards[i]);
      if (best >= 0 && value <= bestScore) continue;
      best = i;
      bestScore = value;
    }
    return best;
  }

  ranksIn(suit: Suit): number {
    return ((suit < 2 ? this.low : this.high) >>> (suit << 4)) & 0x3ffe;
  }

  toSet(): CardSet {
    return new CardSet(this.low, this.high);
  }

  /** @internal */
  copyTo(set: CardSet): void {
    set.low = this.low;
    set.high = this.high;
  }

  /** @internal */
  addTo(set: CardSet): void {
    set.low |= this.low;
    set.high |= this.high;
  }

  /** @internal */
  dropFrom(set: CardSet): void {
    set.low &= ~this.low;
    set.high &= ~this.high;
  }

  /** @internal A number that stands for which cards are here, in any order. */
  get key(): number {
    return scramble(this.low) ^ this.high;
  }

  *[Symbol.iterator](): Iterator<Card> {
    for (let i = 0; i < this.length; i++) yield this.cards[i];
  }

  /** Moves one card to the top of another pile. */
  move(card: Card, to: Pile): void {
    this.closeOver(card);
    this.handOver(card, to, 'anywhere');
  }

  /** Moves one card so that everyone sees it go, even from one hand to another. */
  moveOpenly(card: Card, to: Pile): void {
    this.closeOver(card);
    this.handOver(card, to, 'openly');
  }

  /** Moves one card to the bottom of another pile. */
  moveUnder(card: Card, to: Pile): void {
    this.move(card, to);
    to.cards.copyWithin(1, 0, to.length - 1);
    to.cards[0] = card;
    to.listener?.tucked(to);
  }

  /** Moves the top card, or `count` cards one at a time, to another pile. Returns the last. */
  deal(to: Pile, count: number = 1): Card {
    if (count !== 1 || this.length === 0) return this.dealSeveral(to, count);
    const card = this.cards[this.length - 1];
    this.handOver(card, to, 'top');
    return card;
  }

  /** Moves every card to another pile, keeping their order. */
  moveAll(to: Pile): void {
    if (to === this) return;
    if (this.listener !== undefined) return this.moveOneByOne(to);
    const { cards, length, copies } = this;
    const { cards: heap, length: start, copies: heapCopies } = to;
    for (let i = 0; i < length; i++) {
      const card = (heap[start + i] = cards[i]);
      if (copies !== undefined) copies[card] = 0;
      if (heapCopies !== undefined) heapCopies[card]++;
    }
    to.length = start + length;
    to.low |= this.low;
    to.high |= this.high;
    this.length = this.low = this.high = 0;
  }

  /** Shows one card to everyone. It stays where it is. */
  reveal(card: Card): void {
    if (!this.has(card)) throw absent('reveal', card, this);
    this.listener?.revealed(card, this);
  }

  /** Lets everyone know that the pile holds none of these cards, as "go fish" does. */
  revealNone(set: CardSet): void {
    if (this.hasAny(set)) throw new Error('Cannot reveal none: the pile holds one of those cards.');
    this.listener?.denied(set, this);
  }

  /** Lets everyone know that the pile holds at least one of these cards, but not which. */
  revealSome(set: CardSet): void {
    if (!this.hasAny(set)) throw new Error('Cannot reveal some: the pile has none of those cards.');
    this.listener?.affirmed(set, this);
  }

  /** Lays the pile face up for the rest of the round: for everyone, or for one seat. */
  turnUp(seat?: Seat): void {
    const seats = seat === undefined ? EVERYONE : 1 << seat;
    this.listener?.turningUp(this, seats);
    this.seenBy |= seats;
  }

  /** Undoes `turnUp`, for everyone or for one seat. Those who looked remember what they saw. */
  turnDown(seat?: Seat): void {
    const seats = (seat === undefined ? EVERYONE : 1 << seat) & this.seenBy & ~this.setup.seenBy;
    this.seenBy &= ~seats;
    this.listener?.turnedDown(this, seats);
  }

  /** Puts the cards in a random order: `pile.shuffle(t.random)`. */
  shuffle(random: Random): void {
    const { cards } = this;
    for (let i = this.length - 1; i > 0; i--) {
      const other = random.below(i + 1);
      const card = cards[i];
      cards[i] = cards[other];
      cards[other] = card;
    }
    this.listener?.shuffled(this);
  }

  /**
   * @internal Deals `count` cards to each pile in turn, from the one at `first`, but fills one pile
   * at a time, which is quicker. Only for enough cards, all different, with nobody listening.
   */
  dealAround(piles: readonly Pile[], first: number, count: number): void {
    const { cards, length } = this;
    for (let turn = 0; turn < piles.length; turn++) {
      const to = piles[(first + turn) % piles.length];
      const { cards: heap, length: start } = to;
      let { low, high } = to;
      for (let i = 0, place = length - 1 - turn; i < count; i++, place -= piles.length) {
        const card = (heap[start + i] = cards[place]);
        low |= lowBit(card);
        high |= highBit(card);
      }
      to.length = start + count;
      this.low &= ~(to.low = low);
      this.high &= ~(to.high = high);
    }
    this.length -= count * piles.length;
  }

  /**
   * @internal The same as `move`, but the card's gap is closed only when the order is next wanted.
   * That is quicker for a pile that only shrinks, as a hand does in the play of tricks.
   */
  moveLeavingGap(card: Card, to: Pile): void {
    if (this.copies !== undefined || !this.has(card)) return this.move(card, to);
    this.gaps++;
    this.handOver(card, to, 'anywhere');
  }

  /** @internal Adds a card from nowhere, unwitnessed: only for laying a table out. */
  put(card: Card): void {
    this.cards[this.length++] = card;
    this.low |= lowBit(card);
    this.high |= highBit(card);
    if (this.copies !== undefined) this.copies[card]++;
  }

  /** @internal */
  clear(): void {
    if (this.length > 0) this.copies?.fill(0);
    this.length = this.gaps = this.low = this.high = 0;
  }

  /** @internal */
  copyFrom(other: Pile): void {
    const { places: cards } = this;
    const { cards: source, length } = other;
    const hasCopies = other.copies !== undefined && length + this.length > 0;
    if (length >= WORTH_A_BLOCK_COPY) cards.set(source);
    else for (let i = 0; i < length; i++) cards[i] = source[i];
    if (hasCopies) this.copies?.set(other.copies);
    this.length = length;
    this.gaps = 0;
    this.low = other.low;
    this.high = other.high;
    this.seenBy = other.seenBy;
  }

  private countCopies(set: CardSet): number {
    const { cards, length } = this;
    let total = 0;
    if (this.hasAny(set)) for (let i = 0; i < length; i++) if (set.has(cards[i])) total++;
    return total;
  }

  private dealSeveral(to: Pile, count: number): Card {
    if (count > this.length) throw new Error(`Cannot deal ${count} from a pile of ${this.length}.`);
    let card = NO_CARD;
    for (let dealt = 0; dealt < count; dealt++) card = this.deal(to);
    return card;
  }

  private moveOneByOne(to: Pile): void {
    for (const card of [...this]) {
      this.cards.copyWithin(0, 1, this.length);
      this.handOver(card, to, 'bottom');
    }
  }

  private closeGaps(): void {
    const { places } = this;
    for (let i = 0, kept = 0; kept < this.length; i++) {
      places[kept] = places[i];
      kept += Number(this.has(places[i]));
    }
    this.gaps = 0;
  }

  /** Finds the card and closes the gap in one pass down from the top. */
  private closeOver(card: Card): void {
    if (!this.has(card)) throw absent('move', card, this);
    const { cards } = this;
    for (let i = this.length - 1, carried = cards[i]; carried !== card;) {
      const below = cards[--i];
      cards[i] = carried;
      carried = below;
    }
  }

  /** Finishes a move, once the card is off the top or has been taken out. */
  private handOver(card: Card, to: Pile, taking: Taking): void {
    this.length--;
    if (this.copies === undefined || --this.copies[card] === 0) {
      this.low ^= lowBit(card);
      this.high ^= highBit(card);
    }
    to.put(card);
    this.listener?.moved(card, this, to, taking);
  }
}

function absent(action: string, card: Card, { setup }: Pile): Error {
  const name = setup.pack.text(card) || `"${card}", which is no card`;
  return new Error(`Cannot ${action} ${name}: it is not in that pile.`);
}
