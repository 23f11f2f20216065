import { NO_CARD } from '../../../cards/card';
import type { Card } from '../../../cards/card';
import type { CardPack, Marking } from '../../../cards/pack';
import { widthOf, wrapped } from '../../../text/width';
import { lineWidth, span } from '../drawing/grid';
import type { Box, Grid, Line } from '../drawing/grid';
import { colourOf, symbolOf } from '../drawing/theme';
import type { Style, Theme, Tint } from '../drawing/theme';

/** From the smallest, a bare name, to the largest, with pips and portraits. */
export const SIZES = {
  chip: { width: 3, height: 1 },
  small: { width: 5, height: 3 },
  medium: { width: 6, height: 4 },
  large: { width: 7, height: 5 },
  huge: { width: 11, height: 7 },
};
export type Size = keyof typeof SIZES;
export const SIZE_NAMES = Object.keys(SIZES) as Size[];

const SHIELD = ['   ╭─╮', '   │x│', '   ╰─╯'];

/** The three middle rows of a huge card, by the name of its rank. `x` is its suit. */
const PICTURES = new Map(
  Object.entries({
    ace: SHIELD,
    joker: SHIELD,
    one: ['', '    x', ''],
    two: ['    x', '', '    x'],
    three: ['    x', '    x', '    x'],
    four: ['  x   x', '', '  x   x'],
    five: ['  x   x', '    x', '  x   x'],
    six: ['  x   x', '  x   x', '  x   x'],
    seven: ['  x   x', '  x x x', '  x   x'],
    eight: ['  x x x', '  x   x', '  x x x'],
    nine: ['  x x x', '  x x x', '  x x x'],
    ten: [' x x x x', '  x   x', ' x x x x'],
    jack: ['  ▛▀▀▀▜', '  ▌ x ▐', '  ▀▄▄▄▀'],
    knight: ['   ▄█▙', '  ▀▀██▌', '  x▟██▙'],
    queen: ['  • • •', '  ▜▄█▄▛', '   ▀x▀'],
    king: ['  ▖ ▄ ▗', '  █▟█▙█', '  ▀▀x▀▀'],
  }),
);

/** Top, sides and bottom, each as left, middle and right. */
const FRAMES = { solid: ['▗▄▖', '▐ ▌', '▝▀▘'], drawn: ['╭─╮', '│ │', '╰─╯'] };

/** A rectangle of card stock with something on it. */
export interface Tile {
  readonly rows: readonly string[];
  readonly print: Style;
  readonly tint: Tint | 'empty';
  /** The columns that the next card leaves in view. */
  readonly visible?: number;
  /** Whether it lies on the card before it. */
  readonly overlaps?: boolean;
}

export function printOf(card: Card, pack: CardPack, theme: Theme): Style {
  if (card === NO_CARD) return theme.inks.back;
  const { suit, rank } = pack.faceOf(card);
  return theme.prints[colourOf(suit ?? rank, theme)];
}

/** How a card is drawn. One that is partly covered shows only its left side. */
export interface Drawing {
  readonly pack: CardPack;
  readonly size: Size;
  readonly isCovered: boolean;
}

/** What is inside a card's frame. */
export function faceOf(card: Card, { pack, size, isCovered }: Drawing, theme: Theme): string[] {
  if (card === NO_CARD) return blankFace(size, '░');
  const { suit, rank } = pack.faceOf(card);
  const symbol = suit ? symbolOf(suit, theme) : theme.isAscii ? '*' : rank.symbol;
  const name = (rank.text + symbol).slice(0, SIZES.chip.width);
  const blank = blankFace(size, ' ');
  const { length } = blank[0];
  const beneath = {
    chip: [],
    small: [],
    medium: [symbol.padStart(length)],
    large: [`  ${symbol}`, name.padStart(length)],
    huge: size === 'huge' ? [...pictureOf(rank, symbol, length), name.padStart(length)] : [],
  };
  const inView = size === 'large' || size === 'huge' ? [`  ${symbol}`] : [];
  const rows = [name, ...(isCovered ? inView : beneath[size])];
  return blank.map((_, y) => (rows[y] ?? '').padEnd(length));
}

/** A card that has no picture says what it is. */
function pictureOf({ name }: Marking, symbol: string, width: number): string[] {
  const picture = PICTURES.get(name);
  if (picture) return picture.map((row) => row.split('x').join(symbol));
  const isNarrow = widthOf(name) === name.length;
  const [first = '', second = ''] = isNarrow ? wrapped(name.replaceAll('-', ' '), width) : [];
  const rows = second ? [symbol, first, second] : [symbol, first, symbol];
  return rows.map((row) => row.padStart((width + row.length) >> 1));
}

export function blankFace(size: Size, pattern: string): string[] {
  const { width, height } = SIZES[size];
  if (size === 'chip') return [pattern.repeat(width)];
  return new Array<string>(height - 2).fill(pattern.repeat(width - 2));
}

/** Draws the rows alone: a card of the smallest size. */
export function drawChip(grid: Grid, x: number, y: number, tile: Tile): void {
  const text = tile.rows[0].slice(0, tile.visible);
  const hasSeam = grid.theme.solid && tile.overlaps && tile.print === grid.theme.inks.back;
  if (hasSeam) drawSeam(grid, x, y, tile);
  grid.write(hasSeam ? x + 1 : x, y, text.slice(hasSeam ? 1 : 0), insideOf(tile, grid.theme));
}

export function drawTile(grid: Grid, x: number, y: number, tile: Tile): void {
  const { rows, visible = Infinity } = tile;
  const width = rows[0].length + 2;
  const isSolid = grid.theme.solid && tile.tint !== 'empty';
  const [top, sides, bottom] = FRAMES[isSolid ? 'solid' : 'drawn'];
  const edge = edgeOf(tile, grid.theme);
  // Faces keep their own edges, so that the felt shows between them.
  const isOnTop = isSolid && tile.overlaps && tile.print === grid.theme.inks.back;
  const across = ([left, middle, right]: string): string =>
    ((isOnTop ? middle : left) + middle.repeat(width - 2) + right).slice(0, visible);
  grid.write(x, y, across(top), edge);
  rows.forEach((text, i) => {
    if (isOnTop) drawSeam(grid, x, y + 1 + i, tile);
    else grid.write(x, y + 1 + i, sides[0], edge);
    grid.write(x + 1, y + 1 + i, text.slice(0, visible - 1), insideOf(tile, grid.theme));
    if (visible >= width) grid.write(x + width - 1, y + 1 + i, sides[2], edge);
  });
  grid.write(x, y + rows.length + 1, across(bottom), edge);
}

/**
 * Draws the top rows of a card that has its name in its top edge, so that a column needs only one
 * row for each card. With more than one row it has a bottom edge.
 */
export function drawLow(grid: Grid, { x, y, height }: Omit<Box, 'width'>, tile: Tile): void {
  const { theme } = grid;
  const isSolid = theme.solid && tile.tint !== 'empty';
  const [top, sides, bottom] = FRAMES[isSolid ? 'solid' : 'drawn'];
  const [edge, inside] = [edgeOf(tile, theme), insideOf(tile, theme)];
  const end = x + (tile.visible ?? Infinity);
  const write = (row: number, [left, , right]: string, parts: readonly Printed[]): void => {
    let at = grid.write(x, y + row, left, edge);
    for (const [text, style] of [...parts, [right, edge] as const]) {
      at = grid.write(at, y + row, text.slice(0, end - at), style);
    }
  };
  write(0, isSolid ? sides : top, topEdgeOf(tile, theme));
  for (let row = 1; row < height - 1; row++) write(row, sides, [[tile.rows[row], inside]]);
  if (height > 1) write(height - 1, bottom, [[bottom[1].repeat(tile.rows[0].length), edge]]);
}

type Printed = readonly [text: string, style: Style];

/** The card's name, and a line that parts it from the card beneath. */
function topEdgeOf(tile: Tile, theme: Theme): Printed[] {
  const {
    rows: [top],
    tint,
    overlaps,
  } = tile;
  const inside = insideOf(tile, theme);
  const isPaper = theme.paper !== undefined && tint !== 'empty';
  const isSolid = isPaper && theme.solid;
  if (isSolid && tile.print === theme.inks.back) {
    return [[top.replaceAll('░', '▔'), { ...inside, fg: theme.paper?.usual }]];
  }
  const name = top.trimEnd();
  const line = (isSolid ? (overlaps ? '▔' : ' ') : '─').repeat(top.length - name.length);
  const ink = isPaper ? { ...inside, ...theme.inks.shadow, bold: false } : edgeOf(tile, theme);
  return [
    [name, inside],
    [line, ink],
  ];
}

/** Where one back lies on another, it shows its white border. */
function drawSeam(grid: Grid, x: number, y: number, tile: Tile): void {
  grid.write(x, y, '▎', { ...tile.print, fg: grid.theme.paper?.usual });
}

function insideOf({ print, tint }: Tile, { paper, inks }: Theme): Style {
  if (tint === 'empty') return inks.outline;
  if (paper) return { bg: paper[tint], ...print };
  return tint === 'barred' ? { ...print, bold: false } : { ...print, inverse: tint === 'selected' };
}

function edgeOf(tile: Tile, { paper, inks }: Theme): Style {
  if (tile.tint === 'empty') return inks.outline;
  if (paper) return { fg: paper[tile.tint] };
  if (tile.tint === 'barred') return inks.outline;
  return tile.tint === 'usual' ? inks.plain : inks.accent;
}

/** What each colour of chip is worth, the dearest first. */
const DENOMINATIONS = [
  [100, 'dearChip'],
  [25, 'middleChip'],
  [5, 'cheapChip'],
  [1, 'strong'],
] as const;
const MOST_CHIPS = 4;

/** A stake as the few chips that would make up most of it. */
function chipsOf(stake: number): Line {
  let left = Math.floor(stake);
  const chips = DENOMINATIONS.flatMap(([worth, ink]) => {
    const count = Math.floor(left / worth);
    left -= count * worth;
    return Array.from({ length: Math.min(count, MOST_CHIPS) }, () => span('●', ink));
  });
  return chips.slice(0, MOST_CHIPS);
}

/** Puts the chips for a stake before its words, if there is room for them. */
export function withChips(
  [first, ...rest]: readonly Line[],
  stake: number | undefined,
  width: number,
): Line[] {
  if (first === undefined) return [];
  const chips = chipsOf(stake ?? 0);
  const line = [...chips, span(' '), ...first];
  return [chips.length > 0 && lineWidth(line) <= width ? line : first, ...rest];
}
