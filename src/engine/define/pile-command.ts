import type { Table } from '../run/table';
import { parametersOf } from './command';
import type { CommandSpec } from './command';
import type { NamedPiles } from './named-piles';

interface Ends {
  readonly from: NamedPiles<Table>;
  readonly to: NamedPiles<Table> | undefined;
}

const SHAPES = ['pile', 'pile pile', 'pile pile number?'];

/** The piles of a command that pointing can play: one pile, two, or two and an optional number. */
export function pileEndsOf(command: CommandSpec): Ends | undefined {
  const parameters = parametersOf(command);
  const shape = parameters.map(({ argument, optional }) => argument.kind + (optional ? '?' : ''));
  if (!SHAPES.includes(shape.join(' '))) return undefined;
  const [from, to] = parameters.map(({ argument }) => argument.piles as NamedPiles<Table>);
  return { from, to };
}
