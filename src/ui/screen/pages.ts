import takeRight from 'lodash/takeRight';
import { PAGE_WIDTH, shortened, wrapped } from '../../text/width';
import type { Board } from '../front';
import { PAGE_LINES } from '../pager';
import { drawCentred, textBlock } from './drawing/block';
import { drawFooter, drawHeader, footerHeight, layFelt } from './drawing/chrome';
import type { Footer } from './drawing/chrome';
import { span } from './drawing/grid';
import type { Box, Grid, Line } from './drawing/grid';
import { noticeLines } from './notices';
import type { Notice } from './notices';
import { withSuitColours } from './table/wording';

export interface Page {
  readonly title: string;
  readonly position: string;
  readonly lines: readonly string[];
}

const HEADING = /^[A-Z][^a-z]{2,}$|^ {4}Command {5}Meaning$/;

/** A page of the instructions, the help, the log or the statistics. */
export function drawPage(grid: Grid, page: Page, footer: Footer, notice?: Notice): void {
  const x = (grid.width - PAGE_WIDTH) >> 1;
  const top = 1 + Math.ceil((grid.height - 3 - PAGE_LINES) / 2);
  drawHeader(grid, page.title, [page.position]);
  page.lines.slice(0, PAGE_LINES).forEach((line, i) => {
    const text = shortened(line, PAGE_WIDTH);
    grid.writeLine(
      x,
      top + i,
      HEADING.test(line) ? [span(text, 'accent')] : withSuitColours(text, 'plain'),
    );
  });
  const extras = notice ? [[span(shortened(notice.text, grid.width >> 1), 'warning')]] : [];
  drawFooter(grid, { ...footer, extras });
}

/** Lines to copy stand out: those that end in a command. */
const INVITATION = /: +ssh /;

/** The waiting screen of a shared table. Its blank lines give way when rows are short. */
export function drawBoard(grid: Grid, board: Board, footer: Footer, said: readonly Notice[]): void {
  const inside = drawFrame(
    grid,
    board.title,
    takeRight(noticeLines(said, grid.width - 2), 4),
    footer,
  );
  const all = board.lines.flatMap((line) => wrapped(line, inside.width, '  '));
  const rows = all.length > inside.height ? all.filter(Boolean).slice(0, inside.height) : all;
  const lines = rows.map((row) => [span(row, INVITATION.test(row) ? 'accent' : 'plain')]);
  grid.wantsMouse = !rows.some((row) => INVITATION.test(row));
  drawCentred(grid, textBlock(lines, 'start'), inside);
}

/** All of a screen but what lies on its felt. Returns the room for that. */
export function drawFrame(
  grid: Grid,
  title: string,
  notices: readonly Line[],
  footer: Footer,
): Box {
  const bottom = grid.height - footerHeight(footer, grid.width) - notices.length;
  const inside = layFelt(grid, { x: 0, y: 1, width: grid.width, height: bottom - 1 });
  drawHeader(grid, title, []);
  textBlock(notices, 'start').draw(grid, 1, bottom);
  drawFooter(grid, footer);
  return inside;
}
