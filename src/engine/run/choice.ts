import { CardSet } from '../../cards/card-set';
import type { Pile } from '../../cards/pile';
import type { Choice, Reason } from '../define/command';
import { OMITTED } from '../define/command-spec';
import type { CommandSpec, Packing, ParameterSpec } from '../define/command-spec';
import type { Table } from '../table/table';
import { copyList } from '../table/variables';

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

  /** Once it is closed: keeps the legal arguments that pass a test. */
  keep(test: (argument: number) => boolean): void {
    this.where(test, '');
    this.close();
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

/** The legal arguments of a command that takes several, each combination packed into a number. */
class Combinations extends Narrowing {
  private readonly choices: readonly Narrowing[];
  private readonly found: number[] = [];
  private readonly values = [OMITTED, OMITTED, OMITTED];

  constructor(
    command: CommandSpec,
    table: Table,
    private readonly packing: Packing,
  ) {
    super(command, table);
    this.choices = packing.parameters.map((parameter) => new Narrowing(command, table, parameter));
  }

  override close(): number {
    this.count = 0;
    if (!this.candidates.isEmpty()) this.extend(0, 0);
    return this.count;
  }

  override nth(n: number): number {
    return this.found[n];
  }

  override has(packed: number): boolean {
    const index = this.found.indexOf(packed);
    return index >= 0 && index < this.count;
  }

  override keep(test: (packed: number) => boolean): void {
    const kept = this.found.slice(0, this.count).filter(test);
    copyList(kept, this.found);
    this.count = kept.length;
  }

  /** Lists every way to go on from the arguments before `index`. */
  private extend(index: number, packed: number): void {
    const { packing, values, table } = this;
    if (index === this.choices.length) return void (this.found[this.count++] = packed);
    const choice = this.choices[index];
    choice.open();
    packing.parameters[index].allow?.(table, choice, values[0], values[1]);
    const count = choice.close();
    const implied = packing.implied(index, table, values);
    for (let n = implied === OMITTED ? -1 : 0; n < count; n++) {
      const value = (values[index] = n < 0 ? OMITTED : choice.nth(n));
      this.extend(index + 1, value === implied ? packed : packed | packing.field(index, value));
    }
  }
}

export function narrowingOf(command: CommandSpec, table: Table): Narrowing {
  const { packing } = command;
  return packing ? new Combinations(command, table, packing) : new Narrowing(command, table);
}
