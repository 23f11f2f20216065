import clamp from 'lodash/clamp';
import minBy from 'lodash/minBy';
import takeRight from 'lodash/takeRight';
import { padded, shortened, widthOf, wrapped } from '../../../text/width';
import { column, drawCentred, row, space, textBlock, within } from '../drawing/block';
import type { Block } from '../drawing/block';
import type { Footer } from '../drawing/chrome';
import { span } from '../drawing/grid';
import type { Grid, Line } from '../drawing/grid';
import type { Ink } from '../drawing/theme';
import { noticeLines } from '../notices';
import type { Notice } from '../notices';
import { drawFrame } from '../pages';
import { emblem } from '../table/welcome';
import type { Row } from './model';

interface MenuState {
  readonly title: string;
  readonly rows: readonly Row[];
  readonly selected: number;
  readonly notices: readonly Notice[];
  readonly footer: Footer;
}

/** The room for the list and for what is said of its selected row, and the gap between them. */
const SNUG = { list: 51, about: 52, gap: 2, height: 19 };
const ROOMY = { list: 70, about: 50, gap: 8, height: 24 };

export function drawMenu(grid: Grid, state: MenuState): void {
  const notices = takeRight(noticeLines(state.notices, grid.width - 2), 5);
  const inside = drawFrame(grid, state.title, notices, state.footer);
  const room = inside.width >= 116 && inside.height >= 24 ? ROOMY : SNUG;
  const height = Math.min(inside.height, room.height + 1);
  const list = listBlock(state, room.list, height, inside.height);
  const width = Math.min(room.about, inside.width - list.width - room.gap);
  const about = aboutBlock(
    state.rows[state.selected],
    width,
    Math.min(height, Math.max(list.height, 17)),
  );
  drawCentred(grid, row([list, within(about, width)], room.gap), inside);
}

function aboutBlock({ label, about, game }: Row, width: number, height: number): Block {
  const paragraph = (text: string, ink: Ink): Line[] =>
    wrapped(text, width).map((line) => [span(line, ink)]);
  const picture = emblem(game, width >= 44 ? 'huge' : 'large', width);
  const lines = [
    ...paragraph(label, 'accent'),
    ...about.flatMap((text, i) => [[], ...paragraph(text, i === 0 ? 'plain' : 'caption')]),
  ];
  const extent = height - picture.height - 1;
  const text = textBlock(lines.slice(0, extent));
  return column([picture, space(0, 1), text, space(0, extent - text.height)]);
}

interface Listed {
  readonly rows: readonly Row[];
  readonly selected: number;
}

const ONE_COLUMN = 39;
const COLUMN_GAP = 1;

/** In one column if it is `short`, or else two. A list too long for both slides. */
function listBlock(list: Listed, width: number, short: number, height: number): Block {
  const { rows } = list;
  const whole = linesOf(list, 0, rows.length, ONE_COLUMN);
  if (whole.length <= short) return textBlock(whole, 'start');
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
