import { listOf } from '../language/english';
import type { Table } from '../run/table';
import { argumentOf } from './arguments';
import type { Argument } from './arguments';
import type { ParameterSpec } from './command';

/** What `run` gets for an optional argument that was left out, if it has no `suggest`. */
export const OMITTED = -1;

export const MAX_PARAMETERS = 3;

type Values = [number, number, number];

/**
 * Packs a command's several arguments into the one number that a move has room for. An optional
 * argument that has its suggested value is packed as left out, so that each move has one spelling.
 */
export class Packing {
  /** All of the arguments, as if they were one. */
  readonly argument: Argument;
  readonly bits: number;
  private readonly widths: readonly number[];
  private readonly shifts: readonly number[];

  constructor(readonly parameters: readonly ParameterSpec[]) {
    const widths = parameters.map(({ argument }) => 32 - Math.clz32(argument.max + 1));
    const widthFrom = (index: number): number => widths.slice(index).reduce((a, b) => a + b, 0);
    this.widths = widths;
    this.shifts = widths.map((_, index) => widthFrom(index + 1));
    this.bits = widthFrom(0);
    this.argument = {
      ...argumentOf(undefined),
      kind: 'several',
      symbol: parameters.map(symbolOf).join(' '),
      wanted: wantedOf(parameters),
      text: (packed, names) => this.words(packed, names).join(' '),
    };
  }

  /** One argument's share of the packed number. */
  field(index: number, value: number): number {
    return (value + 1) << this.shifts[index];
  }

  /** What leaving an argument out means, or `undefined` if it must be given. */
  implied(index: number, t: Table, earlier: readonly number[]): number | undefined {
    const { optional, suggest } = this.parameters[index];
    return optional ? (suggest?.(t, earlier[0], earlier[1]) ?? OMITTED) : undefined;
  }

  pack(values: readonly (number | undefined)[], t: Table): number {
    const meant: number[] = [];
    return this.parameters.reduce((packed, _, index) => {
      const implied = this.implied(index, t, meant);
      const given = values[index] ?? OMITTED;
      meant[index] = given === OMITTED ? (implied ?? OMITTED) : given;
      return meant[index] === implied ? packed : packed | this.field(index, given);
    }, 0);
  }

  /** With the suggestions for those that were left out. */
  valuesOf(packed: number, t: Table): Values {
    const values: Values = [OMITTED, OMITTED, OMITTED];
    for (let index = 0; index < this.widths.length; index++) {
      const given = this.given(packed, index);
      values[index] = given === OMITTED ? (this.implied(index, t, values) ?? OMITTED) : given;
    }
    return values;
  }

  /** The arguments that were given, in words. */
  words(packed: number, names?: readonly string[]): string[] {
    return this.parameters.flatMap(({ argument }, index) => {
      const value = this.given(packed, index);
      return value === OMITTED ? [] : [argument.text(value, names)];
    });
  }

  private given(packed: number, index: number): number {
    return ((packed >>> this.shifts[index]) & ((1 << this.widths[index]) - 1)) - 1;
  }
}

/** "a card (such as 10h or qs) and another" */
function wantedOf(parameters: readonly ParameterSpec[]): string {
  const all = parameters.filter((each) => !each.optional).map(({ argument }) => argument.wanted);
  return listOf(all.map((wanted, i) => (wanted === all[i - 1] ? 'another' : wanted)));
}

function symbolOf(
  { argument, optional }: ParameterSpec,
  index: number,
  all: readonly ParameterSpec[],
): string {
  const piles = all.filter((each) => each.argument.kind === 'pile');
  const end = piles.length === 2 ? ['FROM', 'TO'][piles.indexOf(all[index])] : undefined;
  const isLoneWord = argument.kind === 'word' && argument.max === 0;
  const symbol = end ?? (isLoneWord ? argument.wanted : argument.symbol);
  return optional ? `[${symbol}]` : symbol;
}
