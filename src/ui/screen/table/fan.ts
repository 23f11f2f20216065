import chunk from 'lodash/chunk';
import groupBy from 'lodash/groupBy';
import maxBy from 'lodash/maxBy';
import { NO_CARD } from '../../../cards/card';
import type { Card } from '../../../cards/card';
import type { CardPack } from '../../../cards/pack';
import type { Scene, SceneSeat } from '../../../engine/view/scene';
import { column, row, space, textBlock } from '../drawing/block';
import type { Block } from '../drawing/block';
import { span } from '../drawing/grid';
import type { Grid } from '../drawing/grid';
import type { Tint } from '../drawing/theme';
import type { Input } from '../input';
import { SIZES, SIZE_NAMES, blankFace, drawChip, drawTile, faceOf, printOf } from './card-art';
import type { Size, Tile } from './card-art';
import { withSuits } from './wording';

/** A card as it lies on the table. */
export interface Laid {
  readonly card: Card;
  readonly tint?: Tint;
  /** At most four characters, shown above the card, or beneath it once it is raised. */
  readonly mark?: string;
  readonly isRaised?: boolean;
  readonly click?: Input;
}

export interface Fit {
  readonly size: Size;
  readonly width: number;
  /** Whether there is a row above the cards, for marks and raised cards. */
  readonly headroom?: boolean;
}

type Fanning = Fit & { readonly pack: CardPack };
type Groups = readonly (readonly Laid[])[];

/** An edge and "10♥". */
const LEAST_STEP = 4;
const GROUP_GAP = 2;
/** Up to this many cards can be counted at a glance, and look best apart. */
export const FEW = 5;

/** Shows every card: side by side, then overlapping, then smaller, and at last in rows. */
export function fan(groups: Groups, room: Fit, pack: CardPack): Block {
  const fit = { ...room, pack };
  const cards = groups.flat();
  if (cards.length === 0) return emptyPlace(fit.size);
  if (cards.every(({ card }) => card === NO_CARD)) return backs(cards.length, fit);
  const size = largestInOneRow(groups, fit);
  return size ? inOneRow(groups, { ...fit, size }) : inRows(groups, fit);
}

/** The largest size, up to the room's, at which these cards need only one row. */
export function largestInOneRow(groups: Groups, fit: Fit): Size | undefined {
  const sizes = SIZE_NAMES.slice(fit.size === 'chip' ? 0 : 1, SIZE_NAMES.indexOf(fit.size) + 1);
  return sizes.findLast((size) => widthInOneRow(groups, { ...fit, size }) <= fit.width);
}

/** Where a card would lie. */
export function emptyPlace(size: Size): Block {
  const tile = { rows: blankFace(size, size === 'chip' ? '·' : ' '), print: {} };
  const draw = size === 'chip' ? drawChip : drawTile;
  return { ...SIZES[size], draw: (grid, x, y) => draw(grid, x, y, { ...tile, tint: 'empty' }) };
}

/** How far each card lies from the one before. */
function stepIn(groups: Groups, fit: Fit): number {
  const { width } = SIZES[fit.size];
  const count = groups.flat().length;
  const spare = fit.width - groups.length * (width + GROUP_GAP) + GROUP_GAP;
  const roomiest = count > FEW || groups.length > 1 ? width - 2 : width;
  const fitting = Math.floor(spare / Math.max(1, count - groups.length));
  return Math.max(LEAST_STEP, Math.min(roomiest, fitting));
}

function widthInOneRow(groups: Groups, fit: Fit): number {
  const step = stepIn(groups, fit);
  return row(
    groups.map(({ length }) => space(widthOfRun(length, step, fit), 0)),
    GROUP_GAP,
  ).width;
}

function widthOfRun(count: number, step: number, { size }: Fit): number {
  return step * (count - 1) + SIZES[size].width;
}

function inOneRow(groups: Groups, fit: Fanning): Block {
  const step = stepIn(groups, fit);
  const runs = groups.map((group) => run(group, step, fit));
  return row(runs, GROUP_GAP);
}

function inRows(groups: Groups, fit: Fanning): Block {
  const cards = groups.flat();
  const most = Math.max(1, Math.floor((fit.width - SIZES[fit.size].width) / LEAST_STEP) + 1);
  const rows = chunk(cards, Math.ceil(cards.length / Math.ceil(cards.length / most)));
  // Rows of the smallest cards would run into one another, so they are only named.
  const isNamed = fit.size === 'chip' && !fit.headroom;
  const runs = rows.map((each) => (isNamed ? names(each, fit.pack) : run(each, LEAST_STEP, fit)));
  return column(runs, 0, 'start');
}

function names(cards: readonly Laid[], pack: CardPack): Block {
  const named = ({ card }: Laid): string => (card === NO_CARD ? '░░' : pack.text(card));
  return textBlock([withSuits(cards.map(named).join(' '), 'strong')]);
}

/** Face-down cards need only be counted, so they lie close, with their number if they are many. */
function backs(count: number, fit: Fanning): Block {
  const { width } = SIZES[fit.size];
  const isRoomy = count <= FEW && count * (width + 1) - 1 <= fit.width;
  const label = textBlock(isRoomy ? [] : [[span(String(count), 'caption')]]);
  const spare = fit.width - width - (isRoomy ? 0 : label.width + 1);
  const [apart, close] = fit.size === 'chip' ? [width + 1, 1] : [width, 2];
  const step = isRoomy ? apart : close;
  const most = fit.size === 'chip' ? FEW + 2 : Infinity;
  const shown = Math.max(1, Math.min(count, most, Math.floor(spare / step) + 1));
  return row([run(new Array<Laid>(shown).fill({ card: NO_CARD }), step, fit), label], 1);
}

function run(cards: readonly Laid[], step: number, fit: Fanning): Block {
  const { width, height } = SIZES[fit.size];
  const draw: Block['draw'] = (grid, x, y) =>
    cards.forEach((laid, i) => {
      const visible = i < cards.length - 1 ? Math.min(step, width) : width;
      drawLaid(grid, { x: x + i * step, y, visible, overlaps: i > 0 && step < width }, laid, fit);
    });
  const tall = height + (fit.headroom ? 1 : 0);
  return { width: widthOfRun(cards.length, step, fit), height: tall, draw };
}

function drawLaid(
  grid: Grid,
  { x, y, visible, overlaps }: { x: number; y: number; visible: number; overlaps: boolean },
  { card, tint = 'usual', mark, isRaised, click }: Laid,
  { pack, size, headroom }: Fanning,
): void {
  const { width, height } = SIZES[size];
  const rows = faceOf(card, { pack, size, isCovered: visible < width - 1 }, grid.theme);
  const tile: Tile = { rows, print: printOf(card, pack, grid.theme), tint, visible, overlaps };
  (size === 'chip' ? drawChip : drawTile)(grid, x, headroom && !isRaised ? y + 1 : y, tile);
  if (click) grid.onClick({ x, y, width: visible, height: height + (headroom ? 1 : 0) }, click);
  if (!headroom || !mark) return;
  const indent = Math.max(0, Math.floor((Math.max(visible, LEAST_STEP) - mark.length + 1) / 2));
  const markX = x + (size === 'chip' ? 0 : indent);
  grid.write(markX, isRaised ? y + height : y, mark, 'accent');
}

/** For four suits that are black, red, red and black. Odd cards come after them. */
const ORDERS = [
  [0, 1, 3, 2, 4],
  [1, 0, 2, 3, 4],
  [0, 2, 3, 1, 4],
  [1, 3, 2, 0, 4],
];

/** Parts the suits of each hand that is sorted by suit, with black and red in turn. */
export function withSuitsApart(scene: Scene): Scene {
  const parted = (seat: SceneSeat): SceneSeat => {
    const { hand } = seat;
    const [first = [], ...rest] = hand?.groups ?? [];
    if (!hand || first.includes(NO_CARD) || !(hand.isBySuit || isLongAndBySuit(first, scene.pack)))
      return seat;
    const suits = inAlternateColours(first, scene.pack);
    const groups = [...(first.length > FEW ? suits : [suits.flat()]), ...rest];
    return { ...seat, hand: { ...hand, groups } };
  };
  return { ...scene, seats: scene.seats.map(parted) };
}

function inAlternateColours(cards: readonly Card[], pack: CardPack): Card[][] {
  const bySuit = groupBy(cards, (card) => pack.faceOf(card).row);
  const colours = pack.markings.suits.map(({ colour }) => colour);
  if (colours.join() !== 'black,red,red,black') return Object.values(bySuit);
  const isRed = (suit: number): boolean => suit === 1 || suit === 2;
  const changes = (suits: readonly number[]): number =>
    suits.filter((suit, i) => i > 0 && isRed(suit) !== isRed(suits[i - 1])).length;
  const orders = ORDERS.map((order) => order.filter((suit) => suit in bySuit));
  return (maxBy(orders, changes) ?? []).map((suit) => bySuit[suit]);
}

/** As the plain suits are, in a hand that has its trumps apart. */
function isLongAndBySuit(cards: readonly Card[], pack: CardPack): boolean {
  const rows = cards.map((card) => pack.faceOf(card).row);
  return cards.length > FEW && rows.every((each, i) => i === 0 || rows[i - 1] <= each);
}
