import { PAGE_WIDTH, shortened } from '../../text/width';
import { PAGE_LINES } from '../pager';
import { drawHeader } from './drawing/chrome';
import type { Grid } from './drawing/grid';
import { span } from './drawing/text';
import { drawFooter } from './prompt/footer';
import type { Footer } from './prompt/footer';
import type { Notice } from './table/narration-log';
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
