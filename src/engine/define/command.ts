import { argumentOf } from './arguments';
import type { Argument } from './arguments';
import type { Command } from './contract';
import type { Table } from '../run/table';

/** A command's declaration with its defaults filled in. All have one shape, which keeps play fast. */
export interface CommandSpec {
  readonly index: number;
  readonly name: string;
  readonly keys: readonly string[];
  readonly phases: readonly string[];
  readonly argument: Argument;
  readonly count: number;
  readonly from: Command<Table>['from'];
  readonly allow: Command<Table>['allow'];
  readonly run: Command<Table>['run'];
  readonly declared: Command<Table>;
}

export function specOf(
  [name, declared]: [string, Command<Table>],
  index: number,
  everyPhase: readonly string[],
): CommandSpec {
  const { key = [], phase = everyPhase, takes, count = 1, from, allow, run } = declared;
  const keys = [key].flat().map((each) => each.toLowerCase());
  const phases = [phase].flat();
  const argument = argumentOf(takes);
  return { index, name, keys, phases, argument, count, from, allow, run, declared };
}

export function spellingsOf(command: CommandSpec): string[] {
  return [...command.keys, command.name.toLowerCase()];
}

/** As help shows it: "d C", "g C C C". */
export function usageOf({ keys, name, argument, count, declared }: CommandSpec): string {
  const symbols = `${argument.symbol} `.repeat(count).trim() + (declared.endsWith ? '...' : '');
  return `${keys[0] ?? name} ${symbols}`.trim();
}

/** As `legal()` and saves write it: "discard 10H". */
export function commandText({ name, argument }: CommandSpec, value: number): string {
  return argument.kind === 'none' ? name : `${name} ${argument.text(value)}`;
}
