import { NO_CARD } from '../../../cards/card';
import type { Card } from '../../../cards/card';
import type { SceneSpot } from '../../../engine/view/spots';
import { clickable, column, row, space } from '../drawing/block';
import type { Block } from '../drawing/block';
import type { Tint } from '../drawing/theme';
import { answer } from '../input';
import type { Input } from '../input';
import { SIZES, blankFace, drawLow, faceOf, printOf } from '../table/card-art';
import type { Size } from '../table/card-art';
import { foldColumn } from './folding';
import type { Strip } from './folding';
import { choiceOf, tintAt } from './pile-marks';
import type { MarkedPile } from './pile-marks';

/** How large a pile's cards are, and how many rows it may take. */
export interface Room {
  readonly size: Size;
  readonly rows: number;
}

/** An edge and "10♥". */
const SPREAD_STEP = 4;

/** The rows that a whole card takes here, where its name is in its top edge. */
export function lowHeight(size: Size): number {
  return SIZES[size].height - 1;
}

/** Whether a spot's cards are shown one below another. */
export function isColumn({ style, place }: SceneSpot): boolean {
  return style === 'column' || (style === 'fan' && place !== undefined);
}

export function stripsOf({ under = [], groups }: SceneSpot, rows: number): Strip[] {
  return foldColumn(under, groups.flat(), rows);
}

export function pileBlock(pile: MarkedPile, room: Room): Block {
  const { groups, under = [] } = pile.spot;
  if (groups.length + under.length === 0) return emptyBlock(pile, room);
  return isColumn(pile.spot) ? columnBlock(pile, room) : stackBlock(pile, room);
}

function columnBlock(pile: MarkedPile, { size, rows }: Room): Block {
  const strips = stripsOf(pile.spot, rows);
  const cards = strips.map((strip, i) => {
    const height = strip.depth === 1 ? Math.min(lowHeight(size), rows - i) : 1;
    const tint = strip.isUnder && strip.card !== NO_CARD ? 'barred' : tintAt(pile, strip.depth);
    const face = stripFace(strip, size, height);
    const block = cardIn(pile, strip.card, face, { height, tint, overlaps: i > 0 });
    return withClick(block, pile.spot, strip.depth);
  });
  const { width, height } = column(cards);
  return column([...cards, withClick(space(width, rows - height), pile.spot, 0)]);
}

function stripFace({ card, count, hides }: Strip, size: Size, height: number): string[] {
  const [name, ...body] = faceOf(card, size, height < lowHeight(size));
  if (count !== undefined) return [`░${count}`.padEnd(name.length, '░').slice(-name.length)];
  if (hides.length === 0) return [name, ...body];
  return [`${name.trim()}…`.padEnd(name.length).slice(0, name.length)];
}

/** The top card, and as many beneath it as the spot spreads to its left. */
function stackBlock(pile: MarkedPile, { size, rows }: Room): Block {
  const shown = pile.spot.groups.flat().slice(-(pile.spot.spread ?? 1));
  const height = Math.min(lowHeight(size), rows);
  const cards = shown.map((card, i) => {
    const depth = shown.length - i;
    const face = faceOf(card, size, depth > 1 || height < lowHeight(size));
    const visible = depth > 1 ? SPREAD_STEP : undefined;
    return cardIn(pile, card, face, { height, tint: tintAt(pile, depth), visible });
  });
  return withClick(row(cards), pile.spot, 0);
}

function emptyBlock(pile: MarkedPile, { size, rows }: Room): Block {
  const height = Math.min(lowHeight(size), rows);
  const tint = pile.isTarget ? 'target' : 'empty';
  const place = cardBlock(NO_CARD, blankFace(size, ' '), { height, tint });
  const below = space(0, isColumn(pile.spot) ? rows - height : 0);
  return withClick(column([place, below]), pile.spot, 0);
}

interface Lie {
  readonly height: number;
  readonly tint: Tint | 'empty';
  readonly visible?: number;
  readonly overlaps?: boolean;
}

/** A card that may be chosen has its own tint, and takes a click before its pile does. */
function cardIn(pile: MarkedPile, card: Card, rows: readonly string[], lie: Lie): Block {
  const { tint, click } = choiceOf(pile, card) ?? {};
  const block = cardBlock(card, rows, { ...lie, tint: tint ?? lie.tint });
  return click ? clickable(block, click) : block;
}

function cardBlock(card: Card, rows: readonly string[], { height, ...lie }: Lie): Block {
  const isBlank = rows[0].trim() === '';
  const draw: Block['draw'] = (grid, x, y) =>
    drawLow(
      grid,
      { x, y, height },
      { ...lie, rows, print: isBlank ? {} : printOf(card, grid.theme) },
    );
  return { width: lie.visible ?? rows[0].length + 2, height, draw };
}

/** A `depth` of 0 is the pile as a whole. */
export function withClick(block: Block, { place, click }: SceneSpot, depth: number): Block {
  const chosen: Input | undefined = place && { kind: 'pile', place, depth };
  const input = click === undefined ? chosen : answer(click);
  return input ? clickable(block, input) : block;
}
