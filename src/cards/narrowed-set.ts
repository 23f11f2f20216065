import { countBoth, hasBit, highBit, lowBit, lowestBit, nthBit } from './bits';
import type { CardSet } from './card-set';
import type { Pile } from './pile';

/**
 * Cards, or other small numbers, that are narrowed down in place at every move of a playout. A
 * choice extends this, since holding a `CardSet` instead makes random play a tenth slower.
 */
export class NarrowedSet {
  count = 0;
  private low = 0;
  private high = 0;
  private readonly fixedLow: number;
  private readonly fixedHigh: number;

  /** `fixed` are the candidates where they do not come from a pile. */
  constructor(fixed: CardSet) {
    this.fixedLow = fixed.low;
    this.fixedHigh = fixed.high;
  }

  openCards(pile: Pile): void {
    this.low = pile.low;
    this.high = pile.high;
  }

  openFrom(source: Pile | readonly Pile[]): void {
    if ('setup' in source) return this.openCards(source);
    this.clear();
    for (const pile of source) {
      this.low |= pile.low;
      this.high |= pile.high;
    }
  }

  openFixed(): void {
    this.low = this.fixedLow;
    this.high = this.fixedHigh;
  }

  /** Where the only candidate is 0. */
  closePlain(): number {
    return (this.count = this.low);
  }

  closeBits(): number {
    return (this.count = countBoth(this.low, this.high));
  }

  require(ok: boolean, _why: unknown): void {
    if (!ok) this.low = this.high = 0;
  }

  only(set: CardSet, _why: unknown): void {
    this.low &= set.low;
    this.high &= set.high;
  }

  ifAble(set: CardSet, _why: unknown): void {
    if (((this.low & set.low) | (this.high & set.high)) === 0) return;
    this.low &= set.low;
    this.high &= set.high;
  }

  copyTo(set: CardSet): void {
    set.low = this.low;
    set.high = this.high;
  }

  protected isEmpty(): boolean {
    return (this.low | this.high) === 0;
  }

  protected hasCandidate(candidate: number): boolean {
    return hasBit(this.low, this.high, candidate);
  }

  protected nthCandidate(n: number): number {
    return nthBit(this.low, this.high, n);
  }

  protected clear(): void {
    this.low = this.high = 0;
  }

  protected drop(candidate: number): void {
    this.low &= ~lowBit(candidate);
    this.high &= ~highBit(candidate);
  }

  protected keepWhere<Context>(
    test: (candidate: number, context: Context) => boolean,
    context: Context,
  ): void {
    for (let base = 0; base <= 32; base += 32) {
      for (let word = base ? this.high : this.low; word !== 0; word &= word - 1) {
        const candidate = base + lowestBit(word);
        if (!test(candidate, context)) this.drop(candidate);
      }
    }
  }
}
