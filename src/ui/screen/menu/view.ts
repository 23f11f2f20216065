import clamp from 'lodash/clamp';
import { column, drawCentred, row, space, textBlock, within } from '../drawing/block';
import type { Block } from '../drawing/block';
import { drawHeader, layFelt } from '../drawing/chrome';
import type { Grid } from '../drawing/grid';
import { padded, shortened, span, widthOf, wrapped } from '../drawing/text';
import type { Line } from '../drawing/text';
import type { Ink } from '../drawing/theme';
import { drawFooter, footerHeight } from '../prompt/footer';
import type { Footer } from '../prompt/footer';
import { lastOf, noticeLines } from '../table/narration-log';
import type { Notice } from '../table/narration-log';
import { emblem } from '../table/welcome';
import type { Row } from './model';

interface MenuState {
  readonly title: string;
  readonly rows: readonly Row[];
  readonly selected: number;
  readonly notices: readonly Notice[];
  readonly footer: Footer;
}

const LIST_WIDTH = 37;

export function drawMenu(grid: Grid, state: MenuState): void {
  const notices = lastOf(noticeLines(state.notices, grid.width - 2), 5);
  const bottom = grid.height - footerHeight(state.footer, grid.width) - notices.length;
  const inside = layFelt(grid, { x: 0, y: 1, width: grid.width, height: bottom - 1 });
  const isRoomy = inside.width >= 100 && inside.height >= 24;
  const height = Math.min(inside.height - 2, isRoomy ? 22 : 17);
  const list = within(listBlock(state, height), LIST_WIDTH);
  const about = aboutBlock(state.rows[state.selected], isRoomy ? 52 : 34, height);
  drawHeader(grid, state.title, []);
  drawCentred(grid, row([list, about], isRoomy ? 8 : 4), inside);
  textBlock(notices, 'start').draw(grid, 1, bottom);
  drawFooter(grid, state.footer);
}

/** A list too long for its room slides, to keep the selected row in the middle. */
function listBlock({ rows, selected }: MenuState, height: number): Block {
  const fits = rows.length + rows.filter(({ startsGroup }) => startsGroup).length <= height;
  const extent = fits ? rows.length : height - 2;
  const first = clamp(selected - (extent >> 1), 0, Math.max(0, rows.length - extent));
  const lines = rows.slice(first, first + extent).flatMap((each, i) => {
    const line = rowLine(each, first + i, first + i === selected);
    return fits && each.startsGroup ? [[], line] : [line];
  });
  const more = (arrow: string, count: number): Line[] =>
    fits ? [] : [[span(count > 0 ? `   ${arrow} ${count} more` : '', 'caption')]];
  return textBlock(
    [...more('↑', first), ...lines, ...more('↓', rows.length - first - extent)],
    'start',
  );
}

function rowLine({ label, value = '', turn }: Row, index: number, isSelected: boolean): Line {
  const click = { kind: 'row', index } as const;
  const shown = shortened(value, 16);
  const right = turn && isSelected ? `‹ ${shown} › ` : `${shown}${turn ? '   ' : ' '}`;
  const left = padded(` ${isSelected ? '▶' : ' '} ${label} `, LIST_WIDTH - widthOf(right));
  return [
    span(left, isSelected ? 'lit' : 'strong', click),
    span(right, isSelected ? 'lit' : 'caption', click),
  ];
}

function aboutBlock({ label, about }: Row, width: number, height: number): Block {
  const paragraph = (text: string, ink: Ink): Line[] =>
    wrapped(text, width).map((line) => [span(line, ink)]);
  const cards = emblem(width >= 44 ? 'huge' : 'large', width);
  const lines = [
    ...paragraph(label, 'accent'),
    ...about.flatMap((text, i) => [[], ...paragraph(text, i === 0 ? 'plain' : 'caption')]),
  ];
  const extent = height - cards.height - 2;
  const text = textBlock(lines.slice(0, extent));
  return column([space(width, 1), cards, space(0, 1), text, space(0, extent - text.height)]);
}
