import clamp from 'lodash/clamp';
import sum from 'lodash/sum';
import takeRight from 'lodash/takeRight';
import { padded, shortened, widthOf, wrapped } from '../../../text/width';
import { column, drawCentred, row, space, textBlock, within } from '../drawing/block';
import type { Block } from '../drawing/block';
import type { Footer } from '../drawing/chrome';
import { span } from '../drawing/grid';
import type { Box, Grid, Line } from '../drawing/grid';
import type { Ink } from '../drawing/theme';
import { noticeLines } from '../notices';
import type { Notice } from '../notices';
import { drawFrame } from '../pages';
import { SIZES } from '../table/card-art';
import { emblem } from '../table/welcome';
import { columnOf, columnsOf, indicesIn } from './columns';
import type { Column } from './columns';
import type { Row } from './model';

interface MenuState {
  readonly title: string;
  readonly rows: readonly Row[];
  readonly selected: number;
  readonly notices: readonly Notice[];
  readonly footer: Footer;
}

type Listed = Pick<MenuState, 'rows' | 'selected'>;

/** What lies on the felt, and the columns that its list is in. */
interface Arrangement {
  readonly block: Block;
  readonly columns: readonly Column[];
}

/** The room for the list and for what is said of its selected row, and the gap between them. */
const SNUG = { list: 51, about: 52, gap: 2, height: 20 };
const ROOMY = { list: 70, about: 50, gap: 8, height: 25 };
type Room = typeof SNUG;

const ONE_COLUMN = 39;
/** A list in three columns is no wider than this, and has a few lines under it. */
const WIDEST = 90;
const PICTURE_WIDTH = 26;

/** Returns the columns that the rows were drawn in. */
export function drawMenu(grid: Grid, state: MenuState): readonly Column[] {
  const notices = takeRight(noticeLines(state.notices, grid.width - 2), 5);
  const inside = drawFrame(grid, state.title, notices, state.footer);
  const room = inside.width >= 116 && inside.height >= 24 ? ROOMY : SNUG;
  const { block, columns } = narrow(state, room, inside) ??
    wide(state, inside) ?? {
      block: withAboutBeside(sliding(state, inside.height), state, room, inside),
      columns: [],
    };
  drawCentred(grid, block, inside);
  return columns;
}

/** In one column if it is short, or else two. */
function narrow(list: Listed, room: Room, inside: Box): Arrangement | undefined {
  const columns =
    columnsOf(list.rows, 1, Math.min(inside.height, room.height)) ??
    columnsOf(list.rows, 2, inside.height);
  if (columns === undefined) return undefined;
  const width = columns.length === 1 ? ONE_COLUMN : room.list;
  const block = withAboutBeside(columnsBlock(list, columns, width), list, room, inside);
  return { block, columns };
}

/** In three columns, packed as closely as they must be. */
function wide(list: Listed, inside: Box): Arrangement | undefined {
  const height = inside.height - 1 - SIZES.small.height;
  const columns =
    columnsOf(list.rows, 3, height) ??
    columnsOf(list.rows, 3, height, 'close') ??
    columnsOf(list.rows, 3, height, 'broken');
  if (columns === undefined) return undefined;
  const width = Math.min(inside.width, WIDEST);
  const above = columnsBlock(list, columns, width);
  const below = aboutBelow(list.rows[list.selected], width, inside.height - above.height - 1);
  return { block: column([above, below], 1, 'start'), columns };
}

function paragraph(text: string, width: number, ink: Ink): Line[] {
  return wrapped(text, width).map((line) => [span(line, ink)]);
}

function paragraphsOf({ about }: Row, width: number): Line[][] {
  return about.map((text, i) => paragraph(text, width, i === 0 ? 'plain' : 'caption'));
}

function withAboutBeside(block: Block, { rows, selected }: Listed, room: Room, inside: Box): Block {
  const width = Math.min(room.about, inside.width - block.width - room.gap);
  const height = Math.min(inside.height, room.height, Math.max(block.height, 17));
  const picture = emblem(rows[selected].game, width >= 44 ? 'huge' : 'large', width);
  const lines = [
    ...paragraph(rows[selected].label, width, 'accent'),
    ...paragraphsOf(rows[selected], width).flatMap((each) => [[], ...each]),
  ];
  const extent = height - picture.height - 1;
  const text = textBlock(lines.slice(0, extent));
  const about = column([picture, space(0, 1), text, space(0, extent - text.height)]);
  return row([block, within(about, width)], room.gap);
}

function aboutBelow(selected: Row, width: number, height: number): Block {
  const size = height >= SIZES.medium.height ? 'medium' : 'small';
  const picture = emblem(selected.game, size, PICTURE_WIDTH - 2);
  const lines = paragraphsOf(selected, width - PICTURE_WIDTH).flat();
  return row([within(picture, PICTURE_WIDTH), textBlock(lines.slice(0, picture.height), 'start')]);
}

/** What a row takes beside its label and its value: the pointer, and room for arrows. */
const MARGINS = 6;

/** Each column has the width that it needs and a share of the rest; or, if that is too much, the same. */
function columnsBlock(list: Listed, columns: readonly Column[], width: number): Block {
  const needOf = ({ label, value = '' }: Row): number => widthOf(label + value) + MARGINS;
  const needs = columns.map((each) =>
    Math.max(...indicesIn(each).map((i) => needOf(list.rows[i]))),
  );
  const isShort = sum(needs) > width;
  const share = Math.floor((isShort ? width : width - sum(needs)) / columns.length);
  const blocks = columns.map((each, i) =>
    textBlock(linesOf(list, each, isShort ? share : needs[i] + share), 'start'),
  );
  return row(blocks, 0, 'start');
}

function linesOf(list: Listed, entries: Column, width: number): Line[] {
  return entries.map((entry) =>
    typeof entry === 'number'
      ? rowLine(list, entry, width)
      : [span(` ${shortened(entry.toUpperCase(), width - 1)}`, 'caption')],
  );
}

/** For a list that is too long for columns. It keeps the selected row in the middle. */
function sliding(list: Listed, height: number): Block {
  const all = columnOf(list.rows, [...list.rows.keys()]);
  const extent = Math.min(all.length, height - 2);
  const first = clamp(all.indexOf(list.selected) - (extent >> 1), 0, all.length - extent);
  const more = (arrow: string, unseen: Column): Line => {
    const { length } = indicesIn(unseen);
    return [span(length > 0 ? `   ${arrow} ${length} more` : '', 'caption')];
  };
  const lines = [
    more('↑', all.slice(0, first)),
    ...linesOf(list, all.slice(first, first + extent), ONE_COLUMN),
    more('↓', all.slice(first + extent)),
  ];
  return within(textBlock(lines, 'start'), ONE_COLUMN);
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
