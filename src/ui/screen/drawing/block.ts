import { gathered } from '../../../text/width';
import type { Input } from '../input';
import { lineWidth } from './grid';
import type { Box, Grid, Line } from './grid';

/** A rectangle that knows its size before it is drawn, so that layouts can be tried for fit. */
export interface Block {
  readonly width: number;
  readonly height: number;
  draw(grid: Grid, x: number, y: number): void;
}

/** How far along the spare room something sits. */
const SHARE = { start: 0, centre: 0.5, end: 1 };
type Alignment = keyof typeof SHARE;

function offset(extent: number, size: number, alignment: Alignment): number {
  return Math.max(0, Math.floor((extent - size) * SHARE[alignment]));
}

export function space(width: number, height: number): Block {
  return { width, height, draw: () => undefined };
}

export const NOTHING = space(0, 0);

export function textBlock(lines: readonly Line[], alignment: Alignment = 'centre'): Block {
  const blocks = lines.map((line): Block => {
    return { width: lineWidth(line), height: 1, draw: (grid, x, y) => grid.writeLine(x, y, line) };
  });
  return column(blocks, 0, alignment);
}

export function row(all: readonly Block[], gap = 0, alignment: Alignment = 'centre'): Block {
  const blocks = all.filter((block) => block.width > 0);
  const height = Math.max(0, ...all.map((block) => block.height));
  const width = blocks.reduce((sum, block) => sum + gap + block.width, -gap);
  const draw: Block['draw'] = (grid, x, y) => {
    for (const block of blocks) {
      block.draw(grid, x, y + offset(height, block.height, alignment));
      x += block.width + gap;
    }
  };
  return { width: Math.max(0, width), height, draw };
}

export function column(all: readonly Block[], gap = 0, alignment: Alignment = 'centre'): Block {
  const blocks = all.filter((block) => block.height > 0);
  const width = Math.max(0, ...all.map((block) => block.width));
  const height = blocks.reduce((sum, block) => sum + gap + block.height, -gap);
  const draw: Block['draw'] = (grid, x, y) => {
    for (const block of blocks) {
      block.draw(grid, x + offset(width, block.width, alignment), y);
      y += block.height + gap;
    }
  };
  return { width, height: Math.max(0, height), draw };
}

/** In rows, starting a new one when `width` is used up. */
export function flow(
  blocks: readonly Block[],
  width: number,
  gap: number,
  alignment: Alignment = 'end',
): Block {
  const rows = gathered(blocks, (run, next) => row([...run, next], gap).width <= width);
  return column(rows.map((each) => row(each, gap, alignment)));
}

/** Centred in at least this much room. */
export function within(block: Block, width: number, height: number = 0): Block {
  return column([row([block, space(0, height)]), space(width, 0)]);
}

export function drawCentred(grid: Grid, block: Block, box: Box): void {
  within(block, box.width, box.height).draw(grid, box.x, box.y);
}

export function clickable(block: Block, input: Input): Block {
  const { width, height } = block;
  const draw: Block['draw'] = (grid, x, y) => {
    grid.onClick({ x, y, width, height }, input);
    block.draw(grid, x, y);
  };
  return { width, height, draw };
}
