import { CardSet } from '../../cards/card-set';
import { NarrowedSet } from '../../cards/narrowed-set';
import type { Choice, Reason } from '../define/command';
import { OMITTED } from '../define/command-spec';
import type { CommandSpec, Packing, ParameterSpec } from '../define/command-spec';
import { LISTERS } from '../define/lister';
import type { Lister, Listing } from '../define/lister';
import type { Table } from '../table/table';
import { copyList } from '../table/variables';

type Test = (argument: number, t: Table) => boolean;
type Why = Reason<Table>;

/**
 * The legal arguments of one command. For every move it is opened to all candidates, narrowed by
 * the command's `allow`, and closed, which counts what is left. Any kind of argument is a small
 * number, as a card is. A range has one candidate, unless it is refused.
 */
export class Narrowing extends NarrowedSet implements Choice<Table> {
  min = 0;
  max = 0;
  private readonly isNumber: boolean;
  private readonly isPlain: boolean;
  /** A number's candidates, once a test has broken up its range. */
  private numbers: number[] | undefined = undefined;

  constructor(
    readonly command: CommandSpec,
    protected readonly table: Table,
    /** The command itself, or one of its several arguments. */
    private readonly parameter: ParameterSpec = command,
  ) {
    const { kind, candidates } = parameter.argument;
    super(CardSet.of(...(kind === 'seat' ? table.hands.keys() : candidates)));
    this.isNumber = kind === 'number';
    this.isPlain = kind === 'none';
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

  openNumbers(): void {
    this.openFixed();
    this.min = this.parameter.argument.min;
    this.max = this.parameter.argument.max;
    this.numbers = undefined;
  }

  closeNumbers(): number {
    return (this.count = this.countNumbers());
  }

  nth(n: number): number {
    if (this.isPlain === true) return 0;
    if (this.isNumber === false) return this.nthCandidate(n);
    return this.numbers === undefined ? this.min + n : this.numbers[n];
  }

  has(argument: number): boolean {
    if (!this.isNumber) return argument < 64 && this.hasCandidate(argument);
    if (this.isEmpty() || argument < this.min || argument > this.max) return false;
    return this.numbers?.includes(argument) ?? true;
  }

  /** Once it is closed: keeps the legal arguments that pass a test. */
  keep(test: (argument: number) => boolean): void {
    this.where(test, '');
    this.close();
  }

  lacking(set: CardSet, _why: Why): void {
    if (this.table.hand.hasAny(set)) this.clear();
  }

  except(argument: number, _why: Why): void {
    if (this.isNumber) this.dropNumber(argument);
    else if (argument >= 0 && argument < 64) this.drop(argument);
  }

  where(test: Test, _why: Why): void {
    if (this.isNumber) return this.keepNumbers(test);
    this.keepWhere(test, this.table);
  }

  between(min: number, max: number, why: Why): void {
    if (!this.isNumber || this.numbers !== undefined) return this.keepBetween(min, max, why);
    this.min = Math.max(this.min, Math.ceil(min));
    this.max = Math.min(this.max, Math.floor(max));
  }

  private countNumbers(): number {
    return this.isEmpty() ? 0 : (this.numbers?.length ?? Math.max(0, this.max - this.min + 1));
  }

  /** Kept apart, so that `except` makes no closure for a card. */
  private dropNumber(argument: number): void {
    this.keepNumbers((number) => number !== argument);
  }

  private keepBetween(min: number, max: number, why: Why): void {
    this.where((argument) => argument >= min && argument <= max, why);
  }

  private keepNumbers(test: Test): void {
    const kept: number[] = [];
    for (let n = 0, count = this.countNumbers(); n < count; n++) {
      const number = this.nth(n);
      if (test(number, this.table)) kept.push(number);
    }
    this.numbers = kept;
  }
}

/** The legal arguments of a command that takes several, each combination packed into a number. */
class Combinations extends Narrowing implements Listing {
  private readonly lister: Lister | undefined;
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
    this.lister = LISTERS.get(command.declared.arguments ?? [])?.(table);
  }

  override close(): number {
    this.count = 0;
    if (this.isEmpty()) return 0;
    if (this.lister === undefined) this.extend(0, 0);
    else this.lister.list(this);
    return this.count;
  }

  add(first: number, second: number, third: number): void {
    const { packing, found } = this;
    found[this.count++] =
      packing.field(0, first) | packing.field(1, second) | packing.field(2, third);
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
    const isLast = index === this.choices.length - 1;
    const choice = this.choices[index];
    choice.open();
    packing.parameters[index].allow?.(table, choice, values[0], values[1]);
    const count = choice.close();
    const implied = packing.implied(index, table, values);
    for (let n = implied === OMITTED ? -1 : 0; n < count; n++) {
      const value = (values[index] = n < 0 ? OMITTED : choice.nth(n));
      const longer = value === implied ? packed : packed | packing.field(index, value);
      if (isLast) this.found[this.count++] = longer;
      else this.extend(index + 1, longer);
    }
  }
}

export function narrowingOf(command: CommandSpec, table: Table): Narrowing {
  const { packing } = command;
  return packing ? new Combinations(command, table, packing) : new Narrowing(command, table);
}
