import chunk from 'lodash/chunk';
import groupBy from 'lodash/groupBy';
import { NO_CARD, cardText } from '../../../cards/card';
import { keyOfPlace } from '../../../engine/language/place-keys';
import type { Scene, SceneSpot } from '../../../engine/view/scene';
import { shortened } from '../../../text/width';
import { column, textBlock, within } from '../drawing/block';
import type { Block } from '../drawing/block';
import { span } from '../drawing/text';
import type { Line } from '../drawing/text';
import { SIZES, SIZE_NAMES } from '../table/card-art';
import type { Size } from '../table/card-art';
import { spotsBlock } from '../table/spot';
import type { MarkedScene } from '../table/spot';
import { phrasesOf } from '../table/wording';
import type { Strip } from './folding';
import { isColumn, lowHeight, pileBlock, stripsOf, withClick } from './pile';
import type { Room } from './pile';
import { markPile } from './pile-marks';
import type { MarkedPile } from './pile-marks';

/** The room that a table's rows have. Its cards are no larger than `size`. */
interface Extent {
  readonly size: Size;
  readonly width: number;
  readonly height: number;
}

const LEAST_COLUMN = 4;
/** With fewer rows than this, the cards above the columns are cut short. */
const ROOMY = 24;
const SHORT_CARD = 3;
const WIDEST_GAP = 3;

export function hasRows({ middle }: Scene): boolean {
  return middle.some((spot) => spot.row !== undefined || spot.place || isColumn(spot));
}

/** The middle of the table, row by row. A row that is too long for the width goes on in another. */
export function rowsOf({ middle }: Scene, width: number = Infinity): SceneSpot[][] {
  const most = Math.max(1, Math.floor((width + 1) / (SIZES.small.width + 1)));
  return Object.values(groupBy(middle, ({ row }) => row ?? 0)).flatMap((spots) => {
    const inSlots = spots.map((spot, i) => ({ slot: i, ...spot }));
    if (inSlots[inSlots.length - 1].slot < most) return [inSlots];
    return chunk(spots, most).map((part) => part.map((spot, slot) => ({ ...spot, slot })));
  });
}

/** Rows among the seats. Smaller cards go with shorter columns, so that some scale always fits. */
export function rowsBlock(marked: MarkedScene, size: Size, width: number): Block {
  const height = rowsOf(marked.scene, width).length * 2 * SIZES[size].height;
  const { block, footnotes, unfolded } = new RowLayout(marked, { size, width, height });
  return column([block, textBlock([...footnotes, ...unfolded], 'start')]);
}

/** Piles line up from row to row, and rows of columns share whatever height the others leave. */
export class RowLayout {
  private readonly rows: SceneSpot[][];
  private readonly size: Size;
  private readonly pitch: number;
  private readonly width: number;
  private readonly columnRows: number;

  constructor(
    private readonly marked: MarkedScene,
    private readonly extent: Extent,
  ) {
    this.rows = rowsOf(marked.scene, extent.width);
    const slots = Math.max(1, ...this.rows.filter(isPiles).flatMap((row) => row.map(slotsTo)));
    const share = Math.floor((extent.width + 1) / slots);
    const sizes = SIZE_NAMES.slice(0, SIZE_NAMES.indexOf(extent.size) + 1);
    this.size = sizes.slice(1).findLast((size) => SIZES[size].width < share) ?? 'small';
    this.pitch = Math.min(share, SIZES[this.size].width + WIDEST_GAP);
    this.width = (slots - 1) * this.pitch + SIZES[this.size].width;
    this.columnRows = this.shareOfHeight();
  }

  get block(): Block {
    const rows = this.rows.map((spots) => this.rowBlock(spots));
    return within(column(rows, this.gap), this.extent.width);
  }

  /** In words, the cards that a peek shows and that there is no room to draw. */
  get footnotes(): Line[] {
    const notes = this.marked.scene.middle.flatMap((spot) => this.peekedIn(spot));
    return phrasesOf(notes.join(' '), 'plain', this.extent.width);
  }

  /** In one line, what is folded away in the column that is chosen: the last of it, if not all. */
  get unfolded(): Line[] {
    const { scene, marks } = this.marked;
    const piles = scene.middle.filter(isColumn).map((spot) => markPile(spot, marks));
    const pile = piles.find(({ isPointed }) => isPointed) ?? piles.find(({ chosen }) => chosen > 0);
    const names = namesOf(pile ? stripsOf(pile.spot, this.columnRows) : []);
    const all = `Folded: ${names}`;
    const cut = `…${all.slice(1 - this.extent.width).replace(/^\S*/, '')}`;
    return phrasesOf(
      names && (all.length <= this.extent.width ? all : cut),
      'plain',
      this.extent.width,
    );
  }

  private get gap(): number {
    return Number(this.extent.height >= ROOMY);
  }

  private shareOfHeight(): number {
    const others = this.rows.filter((spots) => !hasColumns(spots));
    const taken = others.reduce((sum, spots) => sum + this.rowBlock(spots).height, 0);
    const left = this.extent.height - taken - this.gap * (this.rows.length - 1);
    const withColumns = this.rows.filter(hasColumns);
    const beside = 1 + Number(withColumns.flat().some(({ note }) => note));
    return Math.max(LEAST_COLUMN, Math.floor(left / withColumns.length) - beside);
  }

  private rowBlock(spots: readonly SceneSpot[]): Block {
    const { size, pitch, width, marked } = this;
    if (!isPiles(spots)) return spotsBlock(spots, { size, width: this.extent.width }, marked);
    const short = this.extent.height < ROOMY ? SHORT_CARD : lowHeight(size);
    const room = { size, rows: hasColumns(spots) ? this.columnRows : short };
    const blocks = spots.map((spot, i) => this.slotBlock(spot, room, spots[i - 1], spots[i + 1]));
    const draw: Block['draw'] = (grid, x, y) =>
      blocks.forEach((block, i) => block.draw(grid, x + (spots[i].slot ?? i) * pitch, y));
    return { width, height: Math.max(...blocks.map(({ height }) => height)), draw };
  }

  private slotBlock(spot: SceneSpot, room: Room, before?: SceneSpot, after?: SceneSpot): Block {
    const pile = markPile(spot, this.marked.marks);
    const slots = after ? slotsTo(after) - slotsTo(spot) : 1;
    const width = after ? slots * this.pitch - 1 : SIZES[this.size].width;
    const heading = headingOf(pile, before?.label === spot.label, width);
    const note = spot.note ? [[span(shortened(spot.note, width), 'strong')]] : [];
    const top = withClick(within(textBlock([heading]), SIZES[this.size].width, 1), spot, 0);
    return column([top, pileBlock(pile, room), textBlock(note)], 0, 'start');
  }

  private peekedIn(spot: SceneSpot): string[] {
    if (!spot.isPeeked) return [];
    const fromTheTop = spot.groups.flat().reverse().map(cardText).join(' ');
    if (!isColumn(spot)) return [`${spot.label}, from the top: ${fromTheTop}.`];
    const names = namesOf(stripsOf(spot, this.columnRows).filter(({ isUnder }) => isUnder));
    return names ? [`${spot.label}, face down: ${names}.`] : [];
  }
}

/** The cards that are folded into these rows, so far as they may be seen. */
function namesOf(strips: readonly Strip[]): string {
  const faces = strips.flatMap(({ hides }) => hides).filter((card) => card !== NO_CARD);
  return faces.map(cardText).join(' ');
}

function slotsTo({ slot = 0 }: SceneSpot): number {
  return slot + 1;
}

function isPiles(spots: readonly SceneSpot[]): boolean {
  return spots.every((spot) => !spot.picture && (spot.style === 'stack' || isColumn(spot)));
}

function hasColumns(spots: readonly SceneSpot[]): boolean {
  return isPiles(spots) && spots.some(isColumn);
}

/** Every state has a mark as well as a colour. Piles with one label have it written once. */
function headingOf(pile: MarkedPile, isRepeat: boolean, width: number): Line {
  const { spot, chosen, isPointed, hinted, isTarget } = pile;
  const mark = (isPointed && '▶') || (chosen > 0 && '✓') || (isTarget && '▼') || '';
  const [key, title] = isRepeat && !mark ? ['', ''] : titleOf(spot);
  const words = hinted > 0 ? 'tip' : title;
  const room = width - mark.length - key.length - Number(key !== '');
  const rest = words && room > 1 ? `${key && ' '}${shortened(words, room)}` : '';
  const isLit = isPointed || chosen > 0;
  const ink = isLit ? 'lit' : isTarget || hinted > 0 ? 'accent' : 'caption';
  return [span(mark + key, isLit ? 'lit' : 'key'), span(rest, ink)];
}

/** The key that chooses a pile, and what else there is to call it. */
function titleOf({ label, place, groups, style }: SceneSpot): [key: string, title: string] {
  if (place === undefined) {
    const cards = groups.flat();
    return ['', style === 'stack' && cards.at(-1) === NO_CARD ? `${label} ${cards.length}` : label];
  }
  const isNumbered = label.toLowerCase().endsWith(` ${place.from}`);
  return isNumbered ? [place.from, ''] : [keyOfPlace(place.from), label];
}
