import { wrapped } from '../../text/width';
import type { Board } from '../front';
import { drawCentred, textBlock } from './drawing/block';
import { drawHeader, layFelt } from './drawing/chrome';
import type { Grid } from './drawing/grid';
import { span } from './drawing/text';
import { drawFooter, footerHeight } from './prompt/footer';
import type { Footer } from './prompt/footer';
import { lastOf, noticeLines } from './table/narration-log';
import type { Notice } from './table/narration-log';

/** Lines to copy stand out: those that end in a command. */
const INVITATION = /: +ssh /;

/** The waiting screen of a shared table. Its blank lines give way when rows are short. */
export function drawBoard(grid: Grid, board: Board, footer: Footer, said: readonly Notice[]): void {
  const notices = lastOf(noticeLines(said, grid.width - 2), 4);
  const bottom = grid.height - footerHeight(footer, grid.width) - notices.length;
  const inside = layFelt(grid, { x: 0, y: 1, width: grid.width, height: bottom - 1 });
  const all = board.lines.flatMap((line) => wrapped(line, inside.width, '  '));
  const rows = all.length > inside.height ? all.filter(Boolean).slice(0, inside.height) : all;
  const lines = rows.map((row) => [span(row, INVITATION.test(row) ? 'accent' : 'plain')]);
  grid.wantsMouse = !rows.some((row) => INVITATION.test(row));
  drawHeader(grid, board.title, []);
  drawCentred(grid, textBlock(lines, 'start'), inside);
  textBlock(notices, 'start').draw(grid, 1, bottom);
  drawFooter(grid, footer);
}
