import type { CommandSpec } from '../define/command';
import { OMITTED } from '../define/packing';
import type { Packing } from '../define/packing';
import { Narrowing } from './choice';
import type { Table } from './table';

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
