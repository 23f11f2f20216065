import { parametersOf, pileEndsOf, valuesOf } from '../engine/define/command-spec';
import type { CommandSpec } from '../engine/define/command-spec';
import type { Runner } from '../engine/run/runner';
import type { Table } from '../engine/table/table';

/** One legal move of a command that takes piles. Piles are named as they are typed. */
export interface Route {
  readonly from: string;
  /** Empty if the command takes only one pile. */
  readonly to: string;
  readonly count: number;
}

/** All that is needed to choose a command's piles by key or by mouse. */
export interface PileMoves {
  readonly sources: readonly string[];
  /** None, if it takes only one pile. */
  readonly targets: readonly string[];
  readonly routes: readonly Route[];
  /** The game's commands that are one key and no more, be they legal now or not. */
  readonly keys: readonly string[];
  /** Whether a number of cards may follow the piles. */
  readonly hasCount: boolean;
  /** Whether the rules may make a move of a source alone. */
  readonly hasObviousMove: boolean;
}

/** For a command that takes piles, with one of its legal arguments. */
export function routeOf(command: CommandSpec, argument: number, t: Table): Route | undefined {
  const ends = pileEndsOf(command);
  if (ends === undefined) return undefined;
  const [from, to, count = 1] = valuesOf(command, argument, t);
  return { from: ends.from.names[from], to: ends.to?.names[to] ?? '', count: Math.max(1, count) };
}

export function pileMovesOf(
  command: CommandSpec,
  legal: readonly number[],
  { game, table: t }: Runner,
): PileMoves | undefined {
  const ends = pileEndsOf(command);
  if (ends === undefined) return undefined;
  return {
    sources: ends.from.names,
    targets: ends.to?.names ?? [],
    routes: legal.flatMap((argument) => routeOf(command, argument, t) ?? []),
    keys: game.commands.flatMap(({ argument, keys }) => (argument.kind === 'none' ? keys : [])),
    hasCount: parametersOf(command).length > 2,
    hasObviousMove: command.declared.rephrase !== undefined,
  };
}
