import { NO_CARD } from '../../cards/card';
import { scramble } from '../../cards/random';

/** A run of cards going from one pile to another. `card` is the one that the others lie on. */
export interface Transfer {
  readonly card: number;
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

const KEY_BYTES = 12;
const MOST_PILES = 24;
const TOPS = KEY_BYTES;
const LINKS = TOPS + MOST_PILES;
/** In a key, the bottom card of a pile lies on this plus the pile's kind. */
const TABLE = 256;

/**
 * Up to 24 piles as a puzzle's state. Each card knows only what it lies on, so a run of any length
 * moves in one step. Cards are different numbers from 1 to 255. The key is a 64-bit hash.
 */
export class LinkedPiles {
  readonly state: Int32Array;
  private readonly bytes: Uint8Array;
  private transfers: Transfer[] | undefined = undefined;

  /** Each pile is listed from the bottom. Piles of one kind can change places and keep the key. */
  constructor(
    piles: readonly (readonly number[])[],
    private readonly kinds: readonly number[],
  ) {
    this.state = new Int32Array(1 + ((LINKS + Math.max(0, ...piles.flat())) >> 2));
    this.bytes = new Uint8Array(this.state.buffer);
    piles.forEach((cards, pile) => cards.forEach((card) => this.lay(card, card, pile)));
  }

  /** A puzzle's move: `card`, and all that lies on it, changes piles. */
  static move(card: number, from: number, to: number): number {
    return (card << 16) | (from << 8) | to;
  }

  static card(move: number): number {
    return move >> 16;
  }

  static from(move: number): number {
    return (move >> 8) & 255;
  }

  static to(move: number): number {
    return move & 255;
  }

  size(pile: number): number {
    return this.depthOf(NO_CARD, pile) - 1;
  }

  /** `NO_CARD` if the pile is empty. */
  top(pile: number): number {
    return this.bytes[TOPS + pile];
  }

  /** `NO_CARD` at the bottom of a pile. */
  under(card: number): number {
    return this.bytes[LINKS + card];
  }

  play(move: number): void {
    this.transfer(LinkedPiles.card(move), LinkedPiles.from(move), LinkedPiles.to(move));
  }

  transfer(card: number, from: number, to: number): void {
    this.transfers?.push({ card, from, to, count: this.depthOf(card, from) });
    const top = this.top(from);
    this.toggleInKey(card, from);
    this.bytes[TOPS + from] = this.under(card);
    this.lay(card, top, to);
  }

  /** The transfers that `action` makes. */
  record(action: () => void): Transfer[] {
    const transfers: Transfer[] = (this.transfers = []);
    action();
    this.transfers = undefined;
    return transfers;
  }

  private depthOf(card: number, pile: number): number {
    let depth = 1;
    for (let each = this.top(pile); each !== card; each = this.under(each)) depth++;
    return depth;
  }

  private lay(card: number, top: number, pile: number): void {
    this.bytes[LINKS + card] = this.top(pile);
    this.bytes[TOPS + pile] = top;
    this.toggleInKey(card, pile);
  }

  private toggleInKey(card: number, pile: number): void {
    const under = this.under(card);
    const link = (card << 16) | (under === NO_CARD ? TABLE + this.kinds[pile] : under);
    this.state[0] ^= scramble(link);
    this.state[1] ^= scramble(~link);
  }
}
