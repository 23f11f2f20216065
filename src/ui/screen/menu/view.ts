import { wrapped } from '../../../text/width';
import { column, drawCentred, row, space, textBlock, within } from '../drawing/block';
import type { Block } from '../drawing/block';
import { drawHeader, layFelt } from '../drawing/chrome';
import type { Grid } from '../drawing/grid';
import { span } from '../drawing/text';
import type { Line } from '../drawing/text';
import type { Ink } from '../drawing/theme';
import { drawFooter, footerHeight } from '../prompt/footer';
import type { Footer } from '../prompt/footer';
import { lastOf, noticeLines } from '../table/narration-log';
import type { Notice } from '../table/narration-log';
import { emblem } from '../table/welcome';
import { listBlock } from './list-view';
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
  const notices = lastOf(noticeLines(state.notices, grid.width - 2), 5);
  const bottom = grid.height - footerHeight(state.footer, grid.width) - notices.length;
  const inside = layFelt(grid, { x: 0, y: 1, width: grid.width, height: bottom - 1 });
  const room = inside.width >= 116 && inside.height >= 24 ? ROOMY : SNUG;
  const height = Math.min(inside.height, room.height + 1);
  const list = listBlock(state, room.list, height);
  const width = Math.min(room.about, inside.width - list.width - room.gap);
  const about = aboutBlock(
    state.rows[state.selected],
    width,
    Math.min(height, Math.max(list.height, 17)),
  );
  drawHeader(grid, state.title, []);
  drawCentred(grid, row([list, within(about, width)], room.gap), inside);
  textBlock(notices, 'start').draw(grid, 1, bottom);
  drawFooter(grid, state.footer);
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
