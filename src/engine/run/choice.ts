import { countBoth, hasBit, highBit, lowBit, lowestBit, nthBit } from '../../cards/bits';
import type { CardSet } from '../../cards/card-set';
import type { Pile } from '../../cards/pile';
import type { CommandSpec, ParameterSpec } from '../define/command';
import type { Table } from './table';

/** Why a move is refused: a template (`{card}` is what was tried), or a function that gives one. */
export type Reason<T> = string | ((t: T, argument: number) => string);

/** What `allow` narrows. It starts with every candidate: for a card, all that the mover holds. */
export interface Choice<T> {
  /** Refuses the whole command unless `ok`. */
  require(ok: boolean, why: Reason<T>): void;
  /** Keeps only cards in the set. */
  only(set: CardSet, why: Reason<T>): void;
  /** Keeps only cards in the set, if there are any. If not, the others learn so from the move. */
  ifAble(set: CardSet, why: Reason<T>): void;
  /** Refuses the whole command if the hand holds any of the set. The others learn that it does not. */
  lacking(set: CardSet, why: Reason<T>): void;
  /** Drops one candidate. */
  except(argument: number, why: Reason<T>): void;
  /** Keeps the candidates that pass a test. Slower than the others. */
  where(test: (argument: number, t: T) => boolean, why: Reason<T>): void;
  /** Keeps the numbers within bounds. */
  between(min: number, max: number, why: Reason<T>): void;
}

type Test = (argument: number, t: Table) => boolean;
type Why = Reason<Table>;

/**
 * The legal arguments of one command. For every move it is opened to all candidates, narrowed by
 * the command's `allow`, and closed, which counts what is left.
 */
export class Narrowing implements Choice<Table> {
  /** The candidates as bits. For a number, `low` says only whether the command is allowed. */
  low = 0;
  high = 0;
  count = 0;
  min = 0;
  max = 0;
  private readonly isNumber: boolean;
  private readonly isPlain: boolean;
  private readonly fixedCandidates: number;
  /** A number's candidates, once a test has broken up its range. */
  private numbers: number[] | undefined = undefined;

  constructor(
    readonly command: CommandSpec,
    protected readonly table: Table,
    /** The command itself, or one of its several arguments. */
    private readonly parameter: ParameterSpec = command,
  ) {
    const { kind, candidates } = parameter.argument;
    this.isNumber = kind === 'number';
    this.isPlain = kind === 'none';
    this.fixedCandidates = kind === 'seat' ? (1 << table.seats) - 1 : candidates;
  }

  /** The generated loop knows the kind, and calls the `open` and `close` for it directly. */
  open(): void {
    const { argument, from } = this.parameter;
    if (argument.kind === 'card') this.openFrom(from?.(this.table) ?? this.table.hand);
    else if (this.isNumber) this.openNumbers();
    else this.openFixed();
  }

  close(): number {
    return this.isNumber ? this.closeNumbers() : this.closeBits();
  }

  openCards(pile: Pile): void {
    this.low = pile.low;
    this.high = pile.high;
  }

  openFrom(source: Pile | readonly Pile[]): void {
    if ('setup' in source) return this.openCards(source);
    this.low = source.reduce((bits, pile) => bits | pile.low, 0);
    this.high = source.reduce((bits, pile) => bits | pile.high, 0);
  }

  openFixed(): void {
    this.low = this.fixedCandidates;
  }

  openNumbers(): void {
    this.openFixed();
    this.min = this.parameter.argument.min;
    this.max = this.parameter.argument.max;
    this.numbers = undefined;
  }

  closePlain(): number {
    return (this.count = this.low);
  }

  closeBits(): number {
    return (this.count = countBoth(this.low, this.high));
  }

  closeNumbers(): number {
    return (this.count = this.countNumbers());
  }

  nth(n: number): number {
    if (this.isPlain === true) return 0;
    if (this.isNumber === false) return nthBit(this.low, this.high, n);
    return this.numbers === undefined ? this.min + n : this.numbers[n];
  }

  has(argument: number): boolean {
    if (!this.isNumber) return argument < 64 && hasBit(this.low, this.high, argument);
    if (this.low === 0 || argument < this.min || argument > this.max) return false;
    return this.numbers?.includes(argument) ?? true;
  }

  require(ok: boolean, _why: Why): void {
    if (!ok) this.low = this.high = 0;
  }

  only(set: CardSet, _why: Why): void {
    this.low &= set.low;
    this.high &= set.high;
  }

  ifAble(set: CardSet, _why: Why): void {
    if (((this.low & set.low) | (this.high & set.high)) === 0) return;
    this.low &= set.low;
    this.high &= set.high;
  }

  lacking(set: CardSet, _why: Why): void {
    if (this.table.hand.hasAny(set)) this.low = this.high = 0;
  }

  except(argument: number, _why: Why): void {
    if (this.isNumber) this.keepNumbers((number) => number !== argument);
    else if (argument >= 0 && argument < 64) this.drop(argument);
  }

  where(test: Test, _why: Why): void {
    if (this.isNumber) return this.keepNumbers(test);
    for (let base = 0; base <= 32; base += 32) {
      for (let word = base ? this.high : this.low; word !== 0; word &= word - 1) {
        const argument = base + lowestBit(word);
        if (!test(argument, this.table)) this.drop(argument);
      }
    }
  }

  between(min: number, max: number, why: Why): void {
    if (!this.isNumber || this.numbers !== undefined) return this.keepBetween(min, max, why);
    this.min = Math.max(this.min, Math.ceil(min));
    this.max = Math.min(this.max, Math.floor(max));
  }

  private drop(argument: number): void {
    this.low &= ~lowBit(argument);
    this.high &= ~highBit(argument);
  }

  private countNumbers(): number {
    return this.low === 0 ? 0 : (this.numbers?.length ?? Math.max(0, this.max - this.min + 1));
  }

  private keepBetween(min: number, max: number, why: Why): void {
    this.where((argument) => argument >= min && argument <= max, why);
  }

  private keepNumbers(test: Test): void {
    const candidates = Array.from({ length: this.countNumbers() }, (_, n) => this.nth(n));
    this.numbers = candidates.filter((number) => test(number, this.table));
  }
}
