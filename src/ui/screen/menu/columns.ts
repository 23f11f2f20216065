// How a list's rows are shared among columns.

import minBy from 'lodash/minBy';
import range from 'lodash/range';
import { gathered } from '../../../text/width';
import type { Row } from './model';

/** One line of a column: the index of a row, or a heading, which is empty for a gap. */
type Entry = number | string;
export type Column = readonly Entry[];

/** These rows in one column, under their headings. */
export function columnOf(rows: readonly Row[], indices: number[], hasGaps = true): Column {
  return indices.flatMap((index, i) => {
    const { startsGroup, heading } = rows[index];
    return [...(hasGaps && startsGroup && i > 0 ? [''] : []), ...(heading ? [heading] : []), index];
  });
}

export function indicesIn(column: Column): number[] {
  return column.filter((entry) => typeof entry === 'number');
}

/** What is given up for room: nothing, the gaps between groups, or also that each stays whole. */
type Packing = 'spaced' | 'close' | 'broken';

/** The shortest `count` columns, if they are no higher than `height`. */
export function columnsOf(
  rows: readonly Row[],
  count: number,
  height: number,
  packing: Packing = 'spaced',
): Column[] | undefined {
  const joins = (_: number[], index: number): boolean =>
    packing !== 'broken' && !rows[index].startsGroup;
  const groups = gathered([...rows.keys()], joins);
  const stacked = (some: number[][]): Column => columnOf(rows, some.flat(), packing === 'spaced');
  for (const most of range(1, height + 1)) {
    const fits = (column: Column): boolean => column.length <= most;
    const columns = gathered(groups, (run, next) => fits(stacked([...run, next]))).map(stacked);
    if (columns.length <= count && columns.every(fits)) return columns;
  }
}

/** The nearest row in the next column. It is never one that would take the arrow back for itself. */
export function rowBeside(
  rows: readonly Row[],
  columns: readonly Column[],
  selected: number,
  by: 1 | -1,
): number | undefined {
  const from = columns.findIndex((column) => column.includes(selected));
  const next = columns[from + by];
  if (from < 0 || next === undefined) return undefined;
  const line = columns[from].indexOf(selected);
  const stops = indicesIn(next).filter((index) => !rows[index].turn);
  return minBy(stops, (index) => Math.abs(next.indexOf(index) - line));
}
