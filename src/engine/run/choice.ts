import { CardSet } from '../../cards/card-set';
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
  /** Any kind of argument is a small number, as a card is. For a range, it is empty if refused. */
  readonly candidates = CardSet.of();
  count = 0;
  min = 0;
  max = 0;
  private readonly isNumber: boolean;
  private readonly isPlain: boolean;
  private readonly fixedCandidates: CardSet;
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
    this.fixedCandidates = CardSet.of(...(kind === 'seat' ? table.hands.keys() : candidates));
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
    pile.copyTo(this.candidates);
  }

  openFrom(source: Pile | readonly Pile[]): void {
    if ('setup' in source) return this.openCards(source);
    this.candidates.clear();
    for (const pile of source) pile.addTo(this.candidates);
  }

  openFixed(): void {
    this.candidates.copyFrom(this.fixedCandidates);
  }

  openNumbers(): void {
    this.openFixed();
    this.min = this.parameter.argument.min;
    this.max = this.parameter.argument.max;
    this.numbers = undefined;
  }

  closePlain(): number {
    return (this.count = this.candidates.isEmpty() ? 0 : 1);
  }

  closeBits(): number {
    return (this.count = this.candidates.size);
  }

  closeNumbers(): number {
    return (this.count = this.countNumbers());
  }

  nth(n: number): number {
    if (this.isPlain === true) return 0;
    if (this.isNumber === false) return this.candidates.nth(n);
    return this.numbers === undefined ? this.min + n : this.numbers[n];
  }

  has(argument: number): boolean {
    if (!this.isNumber) return argument < 64 && this.candidates.has(argument);
    if (this.candidates.isEmpty() || argument < this.min || argument > this.max) return false;
    return this.numbers?.includes(argument) ?? true;
  }

  require(ok: boolean, _why: Why): void {
    if (!ok) this.candidates.clear();
  }

  only(set: CardSet, _why: Why): void {
    this.candidates.keepOnly(set);
  }

  ifAble(set: CardSet, _why: Why): void {
    if (this.candidates.hasAny(set)) this.candidates.keepOnly(set);
  }

  lacking(set: CardSet, _why: Why): void {
    if (this.table.hand.hasAny(set)) this.candidates.clear();
  }

  except(argument: number, _why: Why): void {
    if (this.isNumber) this.keepNumbers((number) => number !== argument);
    else if (argument >= 0 && argument < 64) this.candidates.drop(argument);
  }

  where(test: Test, _why: Why): void {
    if (this.isNumber) return this.keepNumbers(test);
    this.candidates.keepWhere(test, this.table);
  }

  between(min: number, max: number, why: Why): void {
    if (!this.isNumber || this.numbers !== undefined) return this.keepBetween(min, max, why);
    this.min = Math.max(this.min, Math.ceil(min));
    this.max = Math.min(this.max, Math.floor(max));
  }

  private countNumbers(): number {
    return this.candidates.isEmpty()
      ? 0
      : (this.numbers?.length ?? Math.max(0, this.max - this.min + 1));
  }

  private keepBetween(min: number, max: number, why: Why): void {
    this.where((argument) => argument >= min && argument <= max, why);
  }

  private keepNumbers(test: Test): void {
    const candidates = Array.from({ length: this.countNumbers() }, (_, n) => this.nth(n));
    this.numbers = candidates.filter((number) => test(number, this.table));
  }
}
