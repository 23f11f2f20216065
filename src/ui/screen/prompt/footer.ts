import { charactersOf, shortened, widthOf, wrapped } from '../../../text/width';
import { button } from '../drawing/chrome';
import { lineWidth, packed, span } from '../drawing/grid';
import type { Grid, Line } from '../drawing/grid';
import { pressed } from '../input';

/** The foot of a screen: what can be done, and the line where it is typed. */
export interface Footer {
  /** Always shown, on more rows if need be. */
  readonly buttons: readonly Line[];
  /** Shown to the right, as many as fit. */
  readonly extras: readonly Line[];
  readonly prompt: string;
  /** Whether the prompt only says what is being waited for. */
  readonly isIdle?: boolean;
  /** The typed text on each side of the cursor. Without it there is no cursor. */
  readonly typed?: readonly [before: string, after: string];
  /** Faint advice after the cursor. */
  readonly advice?: string;
}

const SEPARATOR = span('  ');
const LEAST_TYPING_ROOM = 10;

export function footerHeight(footer: Footer, width: number): number {
  return buttonRows(footer, width).length + promptRows(footer, width).length;
}

export function drawFooter(grid: Grid, footer: Footer): void {
  const top = grid.height - footerHeight(footer, grid.width);
  const rows = buttonRows(footer, grid.width);
  grid.fill({ x: 0, y: top, width: grid.width, height: rows.length }, 'tray');
  rows.forEach((line, i) => grid.writeLine(1, top + i, line));
  const extent = grid.width - 5 - lineWidth(rows[rows.length - 1]);
  const [extras = []] = packed(footer.extras, extent, SEPARATOR);
  const width = lineWidth(extras);
  if (width <= extent) grid.writeLine(grid.width - 1 - width, top + rows.length - 1, extras);
  const ends = promptRows(footer, grid.width).map((text, i) =>
    grid.write(1, top + rows.length + i, text, footer.isIdle ? 'quiet' : 'strong'),
  );
  drawTyping(grid, ends[ends.length - 1] + 1, footer);
}

function buttonRows({ buttons }: Footer, width: number): Line[] {
  return buttons.length > 0 ? packed(buttons, width - 2, SEPARATOR).slice(0, 4) : [[]];
}

function promptRows({ prompt }: Footer, width: number): string[] {
  return wrapped(prompt, width - LEAST_TYPING_ROOM).slice(0, 3);
}

/** A long line slides left, to keep the cursor in view. */
function drawTyping(grid: Grid, x: number, { typed, advice = '' }: Footer): void {
  if (!typed) return;
  const [y, end] = [grid.height - 1, grid.width - 1];
  const before = charactersOf(typed[0]).slice(-grid.width);
  while (x + widthOf(before.join('')) >= end) before.shift();
  const cursor = grid.write(x, y, before.join(''), 'plain');
  const after = grid.write(cursor, y, shortened(typed[1], end - cursor), 'plain');
  if (advice && end - after > 8)
    grid.write(after + 1, y, `(${shortened(advice, end - after - 3)})`, 'quiet');
  grid.cursor = { x: cursor, y };
}

export const MENU_BUTTON = button('Esc', 'menu', pressed('escape'));
