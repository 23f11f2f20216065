import type { Card } from '../../../authoring';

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
export class Talon {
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
