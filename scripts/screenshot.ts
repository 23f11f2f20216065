// Regenerates docs/table.svg from the real program: `npm run screenshot`.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { IBufferCell } from '@xterm/headless';
import { Terminal } from '../test/support/terminal';

const [CELL_WIDTH, CELL_HEIGHT, MARGIN] = [10, 20, 12];
const FONTS = "'DejaVu Sans Mono',Menlo,Consolas,monospace";
const ANSI = '000000 cd3131 0dbc79 e5e510 2472c8 bc3fbc 11a8cd e5e5e5'.split(' ');
const DARK = { ink: '#d0d0d0', paper: '#1c1c1c' };

/** Blocks are drawn as shapes, as terminals do, since no font fills a cell exactly. */
const BLOCKS: Record<string, [x: number, y: number, width: number, height: number]> = {
  '█': [0, 0, 1, 1],
  '▀': [0, 0, 1, 0.5],
  '▄': [0, 0.5, 1, 0.5],
  '▌': [0, 0, 0.5, 1],
  '▐': [0.5, 0, 0.5, 1],
  '▘': [0, 0, 0.5, 0.5],
  '▝': [0.5, 0, 0.5, 0.5],
  '▖': [0, 0.5, 0.5, 0.5],
  '▗': [0.5, 0.5, 0.5, 0.5],
  '▏': [0, 0, 0.1, 1],
  '▎': [0, 0, 0.2, 1],
};
const CORNERS: Record<string, string[]> = {
  '▛': ['▀', '▖'],
  '▜': ['▀', '▗'],
  '▙': ['▄', '▘'],
  '▟': ['▄', '▝'],
};

function colourOf(index: number): string {
  if (index < 16) return `#${ANSI[index % 8]}`;
  const cube = [36, 6, 1].map((unit) => Math.floor((index - 16) / unit) % 6);
  const levels = cube.map((n) => (index >= 232 ? 8 + 10 * (index - 232) : n && 55 + 40 * n));
  return `#${levels.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}

function coloursOf(cell: IBufferCell): typeof DARK {
  const ink = cell.isFgDefault() ? DARK.ink : colourOf(cell.getFgColor());
  const paper = cell.isBgDefault() ? DARK.paper : colourOf(cell.getBgColor());
  return cell.isInverse() ? { ink: paper, paper: ink } : { ink, paper };
}

function outline(x: number, y: number, width: number, height: number): string {
  const [across, down] = [width * CELL_WIDTH, height * CELL_HEIGHT];
  return `M${x * CELL_WIDTH} ${y * CELL_HEIGHT}h${across}v${down}h-${across}z`;
}

/** One path for each colour of background and of block, and one group for each style of text. */
function layersOf(terminal: Terminal): string[] {
  const [papers, blocks, texts] = [0, 1, 2].map((): Record<string, string> => ({}));
  const add = (layer: Record<string, string>, key: string, part: string) =>
    (layer[key] = (layer[key] ?? '') + part);
  for (let y = 0; y < terminal.emulator.rows; y++) {
    for (let x = 0; x < terminal.emulator.cols; x++) {
      const cell = terminal.cellAt({ x, y });
      const [text, { ink, paper }] = [cell.getChars().trim(), coloursOf(cell)];
      if (paper !== DARK.paper) add(papers, paper, outline(x, y, 1, 1));
      if (text in BLOCKS || text in CORNERS) {
        for (const [dx, dy, width, height] of (CORNERS[text] ?? [text]).map((each) => BLOCKS[each]))
          add(blocks, ink, outline(x + dx, y + dy, width, height));
      } else if (text) {
        const style = `fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ''}`;
        const escaped = text.replace('&', '&amp;').replace('<', '&lt;');
        add(
          texts,
          style,
          `<text x="${x * CELL_WIDTH}" y="${y * CELL_HEIGHT + 15}">${escaped}</text>`,
        );
      }
    }
  }
  const shapes = [...Object.entries(papers), ...Object.entries(blocks)];
  return [
    ...shapes.map(([fill, path]) => `<path fill="${fill}" d="${path}"/>`),
    ...Object.entries(texts).map(([style, parts]) => `<g ${style}>${parts}</g>`),
  ];
}

/** A picture of what the terminal shows. */
function svgOf(terminal: Terminal): string {
  const width = terminal.emulator.cols * CELL_WIDTH + 2 * MARGIN;
  const height = terminal.emulator.rows * CELL_HEIGHT + 2 * MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="${width}" height="${height}" rx="8" fill="${DARK.paper}"/>`,
    `<g transform="translate(${MARGIN} ${MARGIN})" font-family="${FONTS}" font-size="16.6" shape-rendering="crispEdges">`,
    ...layersOf(terminal),
    '</g></svg>\n',
  ].join('\n');
}

async function main(): Promise<void> {
  const deal = ['--seed', 'table', '--deck', 'AS 4D QS 9C 7H 2C 8D 9S', '--pace', 'instant'];
  const terminal = new Terminal(['thirty-one', ...deal], { columns: 120, rows: 32 });
  try {
    await terminal.waitFor('(y or n)?');
    await terminal.press('n', 'Enter a command:');
    await terminal.press('p\r', 'd discard a card');
    await terminal.press('t\r', 'Hint:');
    writeFileSync(join(__dirname, '../docs/table.svg'), svgOf(terminal));
  } finally {
    await terminal.close();
  }
}

void main();
