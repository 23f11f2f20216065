import { NO_CARD } from '../../../cards/card';
import type { Scene } from '../../../engine/view/scene';
import type { ScenePlace } from '../../../engine/view/spots';
import type { Block } from '../drawing/block';
import { Grid } from '../drawing/grid';
import type { Box } from '../drawing/grid';
import type { Style } from '../drawing/theme';
import type { Input } from '../input';
import { SIZES, SIZE_NAMES, blankFace, drawChip, drawLow, faceOf, printOf } from './card-art';
import type { Size, Tile } from './card-art';
import type { Fit } from './fan';
import { layElsewhere, withMark } from './marks';
import type { Marks } from './marks';

/** The rows of a card that stay in view when the next row lies on it. */
const IN_VIEW: Record<Size, number> = { chip: 1, small: 1, medium: 1, large: 2, huge: 3 };

/** How a place stands out. Each state has a mark as well as a colour. */
interface Look {
  readonly tint: Tile['tint'];
  readonly mark: string;
  readonly click?: Input;
}

/** Keeps only what ends up on top, so that no cell of the screen is drawn twice. */
class Heap extends Grid {
  private readonly cells = new Map<string, Parameters<Grid['write']>>();

  copyTo(grid: Grid, left: number, top: number): void {
    for (const [x, y, text, style] of this.cells.values())
      grid.write(left + x, top + y, text, style);
  }

  protected override put(x: number, y: number, character: string, style: Style): void {
    this.cells.set(`${x} ${y}`, [x, y, character, style]);
  }
}

/** A formation as its picture has it, in the largest cards that the width allows. */
export function formationBlock(
  places: readonly ScenePlace[],
  fit: Fit,
  scene: Scene,
  marks: Marks,
): Block {
  const sizes = SIZE_NAMES.slice(0, SIZE_NAMES.indexOf(fit.size) + 1);
  const size =
    sizes.findLast((each) => extentOf(boxesOf(places, each)).width <= fit.width) ?? 'chip';
  const boxes = boxesOf(places, size);
  const draw: Block['draw'] = (grid, x, y) => {
    const heap = new Heap(0, 0, grid.theme);
    heap.pack = scene.pack;
    for (const place of inDrawingOrder(places)) {
      const box = boxes[places.indexOf(place)];
      const look = place.place && marks.piles ? asPlace(place, marks) : asCard(place, scene, marks);
      if (look.click) grid.onClick({ ...box, x: x + box.x, y: y + box.y }, look.click);
      drawPlace(heap, box, place, { ...look, size });
    }
    heap.copyTo(grid, x, y);
  };
  return { ...extentOf(boxes), draw };
}

/** An empty place goes beneath the cards. Where rows overlap, it shows only if it can be chosen. */
function inDrawingOrder(places: readonly ScenePlace[]): ScenePlace[] {
  const isHeap = places.some(({ overlaps }) => overlaps);
  const empty = places.filter(({ groups, place }) => groups.length === 0 && (place || !isHeap));
  return [...empty, ...places.filter(({ groups }) => groups.length > 0)];
}

/** The smallest cards have no edge to write on, so a column is kept for a mark, and more for a name. */
function boxesOf(places: readonly ScenePlace[], size: Size): Box[] {
  const lead = 1 + Math.max(...places.map(({ place }) => place?.from.length ?? 0));
  const width = SIZES[size].width + (size === 'chip' ? lead : 0);
  const height = Math.max(1, SIZES[size].height - 1);
  let y = 0;
  return places.map(({ row, slot, overlaps }, i) => {
    if (i > 0 && row !== places[i - 1].row) y += overlaps ? IN_VIEW[size] : height;
    return { x: (slot * width) >> 1, y, width, height };
  });
}

function extentOf(boxes: readonly Box[]): { width: number; height: number } {
  return {
    width: Math.max(...boxes.map(({ x, width }) => x + width)),
    height: Math.max(...boxes.map(({ y, height }) => y + height)),
  };
}

/** For a command that names the place. */
function asPlace({ place, isSecret }: ScenePlace, { piles }: Marks): Look {
  const { from = '', to = '' } = place ?? {};
  const { chosen, targets, cursor, hint } = piles ?? {};
  const click: Input = { kind: 'pile', place: { from, to }, depth: 0 };
  if (cursor === from) return { tint: 'selected', mark: '▲', click };
  if (chosen?.places.includes(from)) return { tint: 'selected', mark: '✓', click };
  if (chosen ? targets?.includes(to) : hint?.to === to) return { tint: 'target', mark: '▼', click };
  if (!chosen && hint?.from === from) return { tint: 'hinted', mark: 'tip', click };
  return { tint: isSecret ? 'barred' : 'usual', mark: '', click };
}

/** For a command that names the card. One that may not go takes a click too, to give the reason. */
function asCard(
  { groups, isCovered, isSecret, place }: ScenePlace,
  scene: Scene,
  marks: Marks,
): Look {
  const card = groups.flat().at(-1) ?? NO_CARD;
  const laid = withMark(isCovered ? { card } : layElsewhere(card, scene, marks), scene);
  const byCard = card === NO_CARD ? undefined : ({ kind: 'card', id: card } as const);
  const anyway: Input | undefined = place ? { kind: 'pile', place, depth: 0 } : byCard;
  const { tint = isSecret ? 'barred' : 'usual', mark = '', click = anyway } = laid;
  return { tint, mark, click };
}

function tileOf({ groups, isCovered }: ScenePlace, size: Size, { pack, theme }: Grid): Tile {
  const card = groups.flat().at(-1);
  if (card === undefined) {
    return { rows: blankFace(size, size === 'chip' ? '·' : ' '), print: {}, tint: 'empty' };
  }
  const rows = faceOf(card, { pack, size, isCovered }, theme);
  return { rows, print: printOf(card, pack, theme), tint: 'usual' };
}

function drawPlace(
  grid: Grid,
  box: Box,
  laid: ScenePlace,
  { size, tint, mark }: Look & { size: Size },
): void {
  const { groups, place, isCovered, isSecret, overlaps } = laid;
  const tile = { ...tileOf(laid, size, grid), overlaps };
  if (groups.length > 0 || mark) tile.tint = tint;
  const [name, sign] = [place?.from ?? '', mark || (isSecret ? '░' : '')];
  if (size === 'chip') {
    grid.write(box.x, box.y, (sign === 'tip' ? '★' : sign).charAt(0).padEnd(1) + name, 'accent');
    return drawChip(grid, box.x + box.width - SIZES.chip.width, box.y, tile);
  }
  drawLow(grid, box, tile);
  const words = (name + sign).slice(0, box.width);
  if (!isCovered)
    grid.write(box.x + ((box.width - words.length) >> 1), box.y + box.height - 1, words, 'accent');
}
