import { charactersOf, shortened, widthOf, wrapped } from '../../../text/width';
import { pressed } from '../input';
import type { Input } from '../input';
import { drawCentred, textBlock } from './block';
import { lineWidth, packed, span } from './grid';
import type { Box, Grid, Line } from './grid';

export const LEAST_WIDTH = 80;
export const LEAST_HEIGHT = 24;

/** The top row of every screen. */
export function drawHeader(grid: Grid, title: string, details: readonly string[]): void {
  const right = shortened(details.filter(Boolean).join(' · '), Math.floor(grid.width * 0.6));
  const badge = grid.theme.substitute('♠') === '♠' ? '♠ ' : '';
  const rightX = grid.width - widthOf(right) - 1;
  grid.fill({ x: 0, y: 0, width: grid.width, height: 1 }, 'bar');
  grid.write(1, 0, shortened(badge + title, rightX - 3), 'title');
  grid.write(rightX, 0, right, 'bar');
}

/** A key and its meaning, which can also be clicked: "k stand". */
export function button(key: string, meaning: string, click?: Input, isLit = false): Line {
  const parts = [span(key, isLit ? 'lit' : 'key', click)];
  return meaning ? [...parts, span(` ${meaning}`, isLit ? 'lit' : 'plain', click)] : parts;
}

const RAILS = { solid: ['▄▄▄', '█ █', '▀▀▀'], drawn: ['╭─╮', '│ │', '╰─╯'] };

const RAILED_FROM = 24;

/** Lays the cloth, and returns the room on it. It has a rail if that leaves a small screen's room. */
export function layFelt(grid: Grid, box: Box): Box {
  const hasRail = box.height >= RAILED_FROM && box.width >= LEAST_WIDTH + 2;
  const [dx, dy] = hasRail ? [2, 1] : [1, 0];
  if (hasRail) drawRailedFelt(grid, box);
  else grid.fill(box, 'felt');
  return { x: box.x + dx, y: box.y + dy, width: box.width - 2 * dx, height: box.height - 2 * dy };
}

function drawRailedFelt(grid: Grid, { x, y, width, height }: Box): void {
  const [top, side, bottom] = RAILS[grid.theme.solid ? 'solid' : 'drawn'];
  const across = ([left, middle, right]: string): string => left + middle.repeat(width - 2) + right;
  grid.fill({ x: x + 1, y: y + 1, width: width - 2, height: height - 2 }, 'felt');
  grid.write(x, y, across(top), 'rail');
  grid.write(x, y + height - 1, across(bottom), 'rail');
  for (let row = y + 1; row < y + height - 1; row++) {
    grid.write(x, row, side[0], 'rail');
    grid.write(x + width - 1, row, side[2], 'rail');
  }
}

export function drawTooSmall(grid: Grid): void {
  const { width, height } = grid;
  const notice = [`Cardtable needs ${LEAST_WIDTH}x${LEAST_HEIGHT}.`, `This is ${width}x${height}.`];
  if (width < notice[0].length) notice[0] = `It needs ${LEAST_WIDTH}x${LEAST_HEIGHT}.`;
  const lines = notice.flatMap((text) => wrapped(text, width)).map((text) => [span(text)]);
  drawCentred(grid, textBlock(lines), { x: 0, y: 0, width, height });
}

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
