import { KING, NO_CARD, SUITS, cardOf, rankOf, suitOf } from '../../../authoring';
import type { Card, Rank, Suit } from '../../../authoring';

/**
 * The solver's move is a card, where it comes from, and whether it goes home or to a column. Which
 * column makes no difference: see `Position`.
 */
export type Move = number;

export const Source = {
  /** The first face-up card of a column, lying where it was dealt. */
  Base: 0,
  /** A card that has been put on another, or a king at the foot of a column. */
  Run: 1,
  Talon: 2,
  Home: 3,
} as const;
export type Source = (typeof Source)[keyof typeof Source];

/** Added to a move, which otherwise goes to a column. */
const TO_HOME = 1 << 6;

/** Draws cards that have not been seen. `Talon` needs no move for those that have. */
export const DRAW: Move = 0;

const MOVE_BITS = 14;

/** `index` is the column of a base card, or the card's place in the talon. */
function moveOf(card: Card, source: Source, index: number = 0): Move {
  return (index << 9) | (source << 7) | card;
}

export function cardIn(move: Move): Card {
  return move & 63;
}

export function goesHome(move: Move): boolean {
  return (move & TO_HOME) !== 0;
}

export function sourceOf(move: Move): Source {
  return ((move >> 7) & 3) as Source;
}

export function indexIn(move: Move): number {
  return (move >> 9) & 31;
}

/** Sorts moves in place, the highest merit first, and equals as they were. */
export function sortByMerit(moves: Move[], meritOf: (move: Move) => number): Move[] {
  for (let i = 0; i < moves.length; i++) {
    const merit = meritOf(moves[i]);
    const rated = (merit << MOVE_BITS) | moves[i];
    let at = i;
    for (; at > 0 && moves[at - 1] >> MOVE_BITS < merit; at--) moves[at] = moves[at - 1];
    moves[at] = rated;
  }
  for (let i = 0; i < moves.length; i++) moves[i] &= (1 << MOVE_BITS) - 1;
  return moves;
}

export interface Drawing {
  /** Cards turned at a time. */
  readonly draw: number;
  /** How often the waste may still be turned over; `Infinity` for no limit. */
  readonly redeals: number;
}

/** The first number of a position's state holds a bit for each card left, and above them a count. */
const TURNED_SHIFT = 24;
const LEFT = (1 << TURNED_SHIFT) - 1;
/** The byte of the state that counts redeals. */
const REDEALS = 4;

/**
 * The waste and the deck as one row, in the order of drawing, which never changes. Drawing is no
 * move of its own: any card that can be brought to the top of the waste may be played.
 */
class Talon {
  readonly draw: number;
  readonly isLimited: boolean;
  private readonly bytes: Uint8Array;

  constructor(
    private readonly state: Int32Array,
    readonly cards: Card[],
    turned: number,
    { draw, redeals }: Drawing,
  ) {
    this.draw = draw;
    this.isLimited = redeals !== Infinity;
    this.bytes = new Uint8Array(state.buffer);
    this.bytes[REDEALS] = this.isLimited ? redeals : 1;
    this.set((1 << cards.length) - 1, turned, cards.length);
  }

  get size(): number {
    return countBits(this.left);
  }

  /** Whether every card can be played at any time, so that none is ever in the way. */
  get isOpen(): boolean {
    return this.draw === 1 && !this.isLimited;
  }

  /** A bit for each of `cards` that is in the waste or the deck. */
  private get left(): number {
    return this.state[0] & LEFT;
  }

  /** A bit for each of `cards` that can be played, in this pass or the next. */
  inReach(): number {
    if (this.isOpen) return this.left;
    const { turned } = this;
    const nextPass = turned > 0 && this.bytes[REDEALS] > 0 ? this.showingAfter(0) : 0;
    return this.showingAfter(turned) | nextPass;
  }

  take(index: number): void {
    const bit = 1 << index;
    if (this.isLimited && (this.showingAfter(this.turned) & bit) === 0) this.bytes[REDEALS]--;
    this.set(this.left ^ bit, countBits(this.left & (bit - 1)), this.size - 1);
  }

  /** Draws once. Only a player who has not seen the deck needs to. */
  turn(): void {
    this.set(this.left, Math.min(this.size, this.turned + this.draw), this.size);
  }

  toString(): string {
    const cards = this.cards.filter((_, index) => (this.left >> index) & 1);
    return `${cards} ${this.turned} ${this.bytes[REDEALS]}`;
  }

  /** How many cards are in the waste. */
  private get turned(): number {
    return this.state[0] >> TURNED_SHIFT;
  }

  /** With no limit, a place that the next pass will stop at is as good as the start of one. */
  private set(left: number, turned: number, size: number): void {
    const comesRound = !this.isLimited && (turned % this.draw === 0 || turned === size);
    this.state[0] = left | ((comesRound ? 0 : turned) << TURNED_SHIFT);
  }

  /** The cards that top the waste in the rest of a pass, from when it holds `turned`. */
  private showingAfter(turned: number): number {
    let showing = 0;
    let next = turned === 0 ? this.draw : turned;
    for (let rest = this.left, count = 1; rest !== 0; count++) {
      const bit = rest & -rest;
      rest ^= bit;
      if (count !== next && rest !== 0) continue;
      showing |= bit;
      next += this.draw;
    }
    return showing;
  }
}

function countBits(word: number): number {
  let count = 0;
  for (let rest = word; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** Piles are listed from the bottom, but the deck in the order of drawing. */
export interface Layout extends Drawing {
  /** For each column. `NO_CARD` stands for a card that is not known. */
  readonly faceDown: readonly (readonly Card[])[];
  readonly faceUp: readonly (readonly Card[])[];
  /** By suit, the highest rank that is home. */
  readonly homes: readonly Rank[];
  readonly waste: readonly Card[];
  readonly deck: readonly Card[];
}

// The state. Its first three numbers, of which the talon has the first five bytes, decide the rest.
const STATE_SIZE = 7;
const AWAITED_BYTE = 5;
const HOMES_HALF = 3;
const DEPTHS = 2;
const FACE_UP_HALVES = 6;
const IN_RUNS_HALVES = 10;
/** Each column's depth is an octal digit. */
const DEEPER_THAN_ONE = 0o6666666;
const ALL_HOME = 0x1111 * KING;

/**
 * Klondike for the solver. It does not say which card lies on which. A card can lie only on one of
 * two twins (of one rank and colour), and can cross from one to the other at will, so it is enough
 * to know which cards are face up, and which of those have been built into runs.
 */
export class Position {
  readonly state = new Int32Array(STATE_SIZE);
  readonly talon: Talon;
  /** For each column, the cards that lie where they were dealt: the face-down ones and the base. */
  readonly dealt: Card[][];
  private readonly bytes = new Uint8Array(this.state.buffer);
  private readonly halves = new Uint16Array(this.state.buffer);
  /** By suit, the ranks that a column would take. Worked out afresh by `legalMoves`. */
  private readonly wanted = [0, 0, 0, 0];

  constructor(layout: Layout) {
    const { faceDown, faceUp, homes, waste, deck } = layout;
    this.talon = new Talon(this.state, [...waste, ...deck], waste.length, layout);
    this.dealt = faceUp.map((cards, column) => [...faceDown[column], ...cards.slice(0, 1)]);
    this.dealt.forEach((cards, column) => this.turnUp(column, cards.length));
    for (const cards of faceUp) cards.slice(1).forEach((card) => this.build(card));
    for (const suit of SUITS) this.addToHome(suit, homes[suit]);
  }

  /** A card that the solver has just put on a column for the sake of the next move, or `NO_CARD`. */
  get awaited(): Card {
    return this.bytes[AWAITED_BYTE];
  }

  set awaited(card: Card) {
    this.bytes[AWAITED_BYTE] = card;
  }

  isWon(): boolean {
    return this.halves[HOMES_HALF] === ALL_HOME;
  }

  home(suit: Suit): Rank {
    return (this.halves[HOMES_HALF] >> (4 * suit)) & 15;
  }

  /** How many cards have yet to go there. */
  get notHome(): number {
    return SUITS.reduce((count, suit) => count + KING - this.home(suit), 0);
  }

  /** How many of a column's cards lie where they were dealt. */
  depth(column: number): number {
    return (this.state[DEPTHS] >> (3 * column)) & 7;
  }

  /** The same for all the columns together. */
  get undisturbed(): number {
    return this.dealt.reduce((sum, _, column) => sum + this.depth(column), 0);
  }

  get hasFaceDown(): boolean {
    return (this.state[DEPTHS] & DEEPER_THAN_ONE) !== 0;
  }

  /** The ranks of a suit's base cards, as bits. */
  bases(suit: Suit): number {
    return this.faceUp(suit) & ~this.inRuns(suit);
  }

  legalMoves(): Move[] {
    const moves: Move[] = [];
    const { wanted } = this;
    const gap = this.hasGap() ? 1 << KING : 0;
    wanted[0] = wanted[3] = (this.uncovered(1) >> 1) | gap;
    wanted[1] = wanted[2] = (this.uncovered(0) >> 1) | gap;
    this.addBaseMoves(moves);
    this.addTalonMoves(moves);
    this.addRunAndHomeMoves(moves);
    return moves;
  }

  play(move: Move): void {
    const card = cardIn(move);
    const source = sourceOf(move);
    if (source === Source.Talon) this.talon.take(indexIn(move));
    else if (source === Source.Home) this.addToHome(suitOf(card), -1);
    else this.lift(card);
    if (source === Source.Base) this.turnUp(indexIn(move), this.depth(indexIn(move)) - 1);
    if (goesHome(move)) this.addToHome(suitOf(card), 1);
    else this.build(card);
  }

  turnsUpCard(move: Move): boolean {
    return sourceOf(move) === Source.Base && this.depth(indexIn(move)) > 1;
  }

  /** Unlike the state, this is the same when the position is read afresh from the table. */
  toString(): string {
    return `${this.talon} ${this.halves[HOMES_HALF]} ${this.state[DEPTHS]}`;
  }

  private addBaseMoves(moves: Move[]): void {
    for (let column = 0; column < this.dealt.length; column++) {
      const depth = this.depth(column);
      if (depth === 0) continue;
      const card = this.dealt[column][depth - 1];
      const move = moveOf(card, Source.Base, column);
      if (this.isWanted(card)) moves.push(move);
      if (this.isNextHome(card) && this.canUncover(card)) moves.push(move + TO_HOME);
    }
  }

  private addTalonMoves(moves: Move[]): void {
    for (let rest = this.talon.inReach(); rest !== 0; rest &= rest - 1) {
      const index = 31 - Math.clz32(rest & -rest);
      const card = this.talon.cards[index];
      if (this.isWanted(card)) moves.push(moveOf(card, Source.Talon, index));
      if (this.isNextHome(card)) moves.push(moveOf(card, Source.Talon, index) + TO_HOME);
    }
  }

  private addRunAndHomeMoves(moves: Move[]): void {
    for (let suit = 0; suit < SUITS.length; suit++) {
      const rank = this.home(suit);
      const next = cardOf(rank + 1, suit);
      if (has(this.inRuns(suit), next) && this.canUncover(next)) {
        moves.push(moveOf(next, Source.Run) + TO_HOME);
      }
      if (rank > 0 && this.isWanted(next - 1)) moves.push(moveOf(next - 1, Source.Home));
    }
  }

  /** The ranks in a suit's colour of which more are face up than have a card on them. */
  private uncovered(suit: Suit): number {
    const one = this.faceUp(suit);
    const twin = this.faceUp(suit ^ 3);
    const covered = this.inRuns(suit ^ 1) << 1;
    const twinCovered = this.inRuns(suit ^ 2) << 1;
    return ((one | twin) & ~(covered | twinCovered)) | (one & twin & ~(covered & twinCovered));
  }

  private hasGap(): boolean {
    let filled = 0;
    for (let suit = 0; suit < SUITS.length; suit++) filled += this.inRuns(suit) >> KING;
    for (let depths = this.state[DEPTHS]; depths !== 0; depths >>= 3) if (depths & 7) filled++;
    return filled < this.dealt.length;
  }

  private canUncover(card: Card): boolean {
    return has(this.uncovered(suitOf(card)), card);
  }

  private isWanted(card: Card): boolean {
    return card !== NO_CARD && has(this.wanted[suitOf(card)], card);
  }

  private isNextHome(card: Card): boolean {
    return rankOf(card) === this.home(suitOf(card)) + 1;
  }

  private faceUp(suit: Suit): number {
    return this.halves[FACE_UP_HALVES + suit];
  }

  private inRuns(suit: Suit): number {
    return this.halves[IN_RUNS_HALVES + suit];
  }

  private addToHome(suit: Suit, cards: number): void {
    this.halves[HOMES_HALF] += cards << (4 * suit);
  }

  private build(card: Card): void {
    this.halves[FACE_UP_HALVES + suitOf(card)] |= 1 << rankOf(card);
    this.halves[IN_RUNS_HALVES + suitOf(card)] |= 1 << rankOf(card);
  }

  private lift(card: Card): void {
    this.halves[FACE_UP_HALVES + suitOf(card)] &= ~(1 << rankOf(card));
    this.halves[IN_RUNS_HALVES + suitOf(card)] &= ~(1 << rankOf(card));
  }

  /** A king at the foot of a column counts as built there, since it has nowhere better to go. */
  private turnUp(column: number, depth: number): void {
    const card = depth === 0 ? NO_CARD : this.dealt[column][depth - 1];
    const isSettled = depth === 1 && rankOf(card) === KING;
    this.state[DEPTHS] += ((isSettled ? 0 : depth) - this.depth(column)) << (3 * column);
    if (isSettled) this.build(card);
    else if (card !== NO_CARD) this.halves[FACE_UP_HALVES + suitOf(card)] |= 1 << rankOf(card);
  }
}

function has(ranks: number, card: Card): boolean {
  return ((ranks >> rankOf(card)) & 1) === 1;
}
