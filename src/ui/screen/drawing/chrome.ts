import { shortened, widthOf, wrapped } from '../../../text/width';
import type { Input } from '../input';
import { drawCentred, textBlock } from './block';
import { span } from './grid';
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
