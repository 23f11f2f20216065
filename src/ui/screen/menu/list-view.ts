import clamp from 'lodash/clamp';
import minBy from 'lodash/minBy';
import { padded, shortened, widthOf } from '../../../text/width';
import { row, textBlock, within } from '../drawing/block';
import type { Block } from '../drawing/block';
import { span } from '../drawing/text';
import type { Line } from '../drawing/text';
import type { Row } from './model';

interface Listed {
  readonly rows: readonly Row[];
  readonly selected: number;
}

const ONE_COLUMN = 39;
const COLUMN_GAP = 1;

/** In one column, or else two. A list too long for both slides. */
export function listBlock(list: Listed, width: number, height: number): Block {
  const { rows } = list;
  const whole = linesOf(list, 0, rows.length, ONE_COLUMN);
  if (whole.length <= height) return textBlock(whole, 'start');
  const share = (width - COLUMN_GAP) >> 1;
  const breaks = [...rows.keys()].filter((index) => rows[index].startsGroup);
  const splits = breaks.map((at) => [
    linesOf(list, 0, at, share),
    linesOf(list, at, rows.length, share),
  ]);
  const heightOf = (columns: Line[][]): number => Math.max(...columns.map(({ length }) => length));
  const evenest = minBy(splits, heightOf);
  if (evenest === undefined || heightOf(evenest) > height) return sliding(list, height);
  return row(
    evenest.map((lines) => textBlock(lines, 'start')),
    COLUMN_GAP,
    'start',
  );
}

function linesOf(list: Listed, start: number, end: number, width: number): Line[] {
  return list.rows
    .slice(start, end)
    .flatMap(({ startsGroup, heading }, i) => [
      ...(startsGroup && i > 0 ? [[]] : []),
      ...(heading ? [[span(` ${shortened(heading.toUpperCase(), width - 1)}`, 'caption')]] : []),
      rowLine(list, start + i, width),
    ]);
}

/** Keeps the selected row in the middle. */
function sliding(list: Listed, height: number): Block {
  const { rows, selected } = list;
  const extent = Math.min(rows.length, height - 2);
  const first = clamp(selected - (extent >> 1), 0, rows.length - extent);
  const lines = Array.from({ length: extent }, (_, i) => rowLine(list, first + i, ONE_COLUMN));
  const more = (arrow: string, count: number): Line => [
    span(count > 0 ? `   ${arrow} ${count} more` : '', 'caption'),
  ];
  const all = [more('↑', first), ...lines, more('↓', rows.length - first - extent)];
  return within(textBlock(all, 'start'), ONE_COLUMN);
}

function rowLine({ rows, selected }: Listed, index: number, width: number): Line {
  const { label, value = '', turn } = rows[index];
  const isSelected = index === selected;
  const click = { kind: 'row', index } as const;
  const shown = shortened(value, 16);
  const right = turn && isSelected ? `‹ ${shown} › ` : `${shown}${turn ? '   ' : ' '}`;
  const room = width - widthOf(right);
  const left = padded(
    ` ${isSelected ? '▶' : ' '} ${shortened(label, room - 3 - Number(shown !== ''))}`,
    room,
  );
  return [
    span(left, isSelected ? 'lit' : 'strong', click),
    span(right, isSelected ? 'lit' : 'caption', click),
  ];
}
