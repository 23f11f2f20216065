import chunk from 'lodash/chunk';
import groupBy from 'lodash/groupBy';
import { NO_CARD } from '../../../cards/card';
import type { CardPack } from '../../../cards/pack';
import { keyOfPlace } from '../../../engine/language/phrase';
import type { Scene } from '../../../engine/view/scene';
import type { SceneSpot } from '../../../engine/view/spots';
import { shortened, widthOf } from '../../../text/width';
import { column, row, space, textBlock, within } from '../drawing/block';
import type { Block } from '../drawing/block';
import { span } from '../drawing/grid';
import type { Line } from '../drawing/grid';
import { SIZES, SIZE_NAMES } from '../table/card-art';
import type { Size } from '../table/card-art';
import { spotsBlock } from '../table/spot';
import type { MarkedScene } from '../table/spot';
import { phrasesOf } from '../table/wording';
import { isColumn, lowHeight, markPile, pileBlock, stripsOf, withClick } from './pile';
import type { MarkedPile, Room, Strip } from './pile';

/** The room that a table's rows have. Its cards are no larger than `size`. */
interface Extent {
  readonly size: Size;
  readonly width: number;
  readonly height: number;
  readonly squeeze?: Squeeze;
}

/** What is given up so that many rows fit. The gap between rows always is. */
interface Squeeze {
  readonly cardRows: number;
  /** Whether headings stand beside their cards. */
  readonly isFlat?: boolean;
  readonly joinsRows?: boolean;
}

const LAST_RESORTS: Squeeze[] = [
  { cardRows: 1 },
  { cardRows: 1, isFlat: true },
  { cardRows: 1, isFlat: true, joinsRows: true },
];

const LEAST_COLUMN = 4;
/** With fewer rows than this, the cards above the columns are cut short. */
const ROOMY = 24;
const SHORT_CARD = 3;
const WIDEST_GAP = 3;
/** The better first: labels that are one space apart read as one. */
const LABEL_GAPS = [2, 1];

export function hasRows({ middle }: Scene): boolean {
  return middle.some(
    (spot) => spot.row !== undefined || spot.place || spot.places || isColumn(spot),
  );
}

/** The middle of the table, row by row. A row that is too long for the width goes on in another. */
export function rowsOf({ middle }: Scene, width: number = Infinity): SceneSpot[][] {
  const most = mostSlotsIn(width);
  return Object.values(groupBy(middle, ({ row }) => row ?? 0)).flatMap((spots) => {
    const inSlots = spots.map((spot, i) => ({ slot: i, ...spot }));
    if (inSlots[inSlots.length - 1].slot < most) return [inSlots];
    return chunk(spots, most).map((part) => part.map((spot, slot) => ({ ...spot, slot })));
  });
}

/** Rows among the seats. Smaller cards go with shorter columns. */
export function rowsBlock(marked: MarkedScene, size: Size, width: number, most?: number): Block {
  const height = most ?? rowsOf(marked.scene, width).length * 2 * SIZES[size].height;
  const extent = { size, width, height };
  const { block, footnotes, unfolded } =
    most === undefined ? new RowLayout(marked, extent) : fittedRows(marked, extent);
  return column([block, textBlock([...footnotes, ...unfolded], 'start')]);
}

/** The roomiest layout that shows every row. When all else fails, short rows share a line. */
export function fittedRows(marked: MarkedScene, extent: Extent): RowLayout {
  const sizes = SIZE_NAMES.slice(1, SIZE_NAMES.indexOf(extent.size) + 1).reverse();
  const tries: Extent[] = [
    extent,
    ...sizes.map((size) => ({ ...extent, size, squeeze: { cardRows: lowHeight(size) } })),
    ...LAST_RESORTS.map((squeeze) => ({ ...extent, size: 'chip' as const, squeeze })),
  ];
  const fitting = tries.find((each) => new RowLayout(marked, each).block.height <= extent.height);
  return new RowLayout(marked, fitting ?? tries[tries.length - 1]);
}

/** Piles line up from row to row, and rows of columns share whatever height the others leave. */
class RowLayout {
  private readonly rows: SceneSpot[][];
  private readonly size: Size;
  private readonly pitch: number;
  private readonly width: number;
  private readonly columnRows: number;
  /** The columns to the left of each card that are kept for its heading. */
  private readonly lead: number;

  constructor(
    private readonly marked: MarkedScene,
    private readonly extent: Extent,
  ) {
    const rows = rowsOf(marked.scene, extent.width);
    this.rows = extent.squeeze?.joinsRows ? joined(rows, extent.width) : rows;
    const piles = this.rows.filter(isPiles);
    const slots = Math.max(1, ...piles.flatMap((row) => row.map(slotsTo)));
    const share = Math.floor((extent.width + 1) / slots);
    const sizes = SIZE_NAMES.slice(0, SIZE_NAMES.indexOf(extent.size) + 1);
    this.size = sizes.slice(1).findLast((size) => SIZES[size].width < share) ?? 'small';
    const card = SIZES[this.size].width;
    const label = Math.max(0, ...piles.flatMap((row) => row.map(labelWidthOf)));
    this.lead = extent.squeeze?.isFlat ? Math.min(share - card, label + 2) : 0;
    this.pitch = Math.min(share, Math.max(card + this.lead + WIDEST_GAP, label + 1));
    this.width = (slots - 1) * this.pitch + this.lead + card;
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
    const { marked } = this;
    const piles = marked.scene.middle.filter(isColumn).map((spot) => markPile(spot, marked));
    const pile = piles.find(({ isPointed }) => isPointed) ?? piles.find(({ chosen }) => chosen > 0);
    const names = pile ? namesOf(stripsOf(pile.spot, this.columnRows, pile.pack), pile.pack) : '';
    const all = `Folded: ${names}`;
    const cut = `…${all.slice(1 - this.extent.width).replace(/^\S*/, '')}`;
    return phrasesOf(
      names && (all.length <= this.extent.width ? all : cut),
      'plain',
      this.extent.width,
    );
  }

  private get gap(): number {
    return Number(this.extent.height >= ROOMY && !this.extent.squeeze);
  }

  private shareOfHeight(): number {
    const others = this.rows.filter((spots) => !hasColumns(spots));
    const taken = others.reduce((sum, spots) => sum + this.rowBlock(spots).height, 0);
    const left = this.extent.height - taken - this.gap * (this.rows.length - 1);
    const withColumns = this.rows.filter(hasColumns);
    const beside = Number(this.lead === 0) + Number(withColumns.flat().some(({ note }) => note));
    const least = this.extent.squeeze
      ? Math.min(LEAST_COLUMN, longestOf(withColumns))
      : LEAST_COLUMN;
    return Math.max(least, Math.floor(left / withColumns.length) - beside);
  }

  private rowBlock(spots: readonly SceneSpot[]): Block {
    const { size, width, extent } = this;
    if (!isPiles(spots)) return this.looseRow(spots);
    const short =
      extent.squeeze?.cardRows ?? (extent.height < ROOMY ? SHORT_CARD : lowHeight(size));
    const room = { size, rows: hasColumns(spots) ? this.columnRows : short };
    const edges = this.edgesOf(spots);
    const blocks = spots.map((spot, i) =>
      this.slotBlock(spot, room, edges[i + 1] - edges[i] - 1, spots[i - 1]),
    );
    const draw: Block['draw'] = (grid, x, y) =>
      blocks.forEach((block, i) => block.draw(grid, x + edges[i], y));
    return { width, height: Math.max(...blocks.map(({ height }) => height)), draw };
  }

  /** A row that is not all piles is centred. With no row to spare, its cards are only named. */
  private looseRow(spots: readonly SceneSpot[]): Block {
    const { width, squeeze } = this.extent;
    const size = squeeze && this.extent.size === 'chip' ? 'chip' : this.size;
    const named = (spot: SceneSpot): SceneSpot =>
      spot.picture || spot.style === 'stack' ? spot : { ...spot, style: 'text' };
    return spotsBlock(squeeze?.isFlat ? spots.map(named) : spots, { size, width }, this.marked);
  }

  /**
   * Where each pile starts, and where a next one could. In the first and last rows, which hold such
   * things as the deck, piles move over for a long label if the row has room.
   */
  private edgesOf(spots: readonly SceneSpot[]): number[] {
    const { pitch, rows, width, lead } = this;
    const end = width + ((this.extent.width - width + 1) >> 1) + 1;
    const inSlots = spots.map(({ slot = 0 }) => slot * pitch);
    const isOuter = spots === rows[0] || spots === rows.at(-1);
    const usual = [...inSlots, end];
    if (!isOuter || hasColumns(spots) || lead > 0) return usual;
    const tries = LABEL_GAPS.map((gap) => this.movedOver(spots, usual, gap));
    return tries.find((moved) => moved.at(-1) === end) ?? usual;
  }

  private movedOver(spots: readonly SceneSpot[], edges: readonly number[], gap: number): number[] {
    const moved = [edges[0]];
    spots.forEach((spot, i) => {
      const label = labelWidthOf(spot, i, spots) + (spots[i + 1]?.label === spot.label ? 1 : gap);
      const wanted = Math.max(SIZES[this.size].width + 1, label);
      moved.push(Math.max(edges[i + 1], moved[i] + wanted));
    });
    return moved;
  }

  private slotBlock(spot: SceneSpot, room: Room, width: number, before?: SceneSpot): Block {
    const { lead } = this;
    const pile = markPile(spot, this.marked);
    const heading = textBlock([headingOf(pile, before?.label === spot.label, lead || width)]);
    const note = spot.note ? [[span(shortened(spot.note, width - lead), 'strong')]] : [];
    const body = column([pileBlock(pile, room), textBlock(note)], 0, 'start');
    if (lead === 0) {
      const top = withClick(within(heading, SIZES[this.size].width, 1), spot, 0);
      return column([top, body], 0, 'start');
    }
    return row([withClick(column([heading, space(lead, 0)], 0, 'end'), spot, 0), body], 0, 'start');
  }

  private peekedIn(spot: SceneSpot): string[] {
    if (!spot.isPeeked || spot.places) return [];
    const { pack } = this.marked.scene;
    const fromTheTop = pack.texts(spot.groups.flat().reverse());
    if (!isColumn(spot)) return [`${spot.label}, from the top: ${fromTheTop}.`];
    const names = namesOf(
      stripsOf(spot, this.columnRows, pack).filter(({ isUnder }) => isUnder),
      pack,
    );
    return names ? [`${spot.label}, face down: ${names}.`] : [];
  }
}

/** Runs each row on from the one before, with a space between, while the width allows. */
function joined(rows: readonly SceneSpot[][], width: number): SceneSpot[][] {
  const lines: SceneSpot[][] = [];
  for (const spots of rows) {
    const last = lines.at(-1) ?? [];
    const start = Math.max(0, ...last.map(slotsTo)) + 1;
    const fits = last.length > 0 && start + spots.length <= mostSlotsIn(width);
    if (fits) last.push(...spots.map((spot, i) => ({ ...spot, slot: start + i })));
    else lines.push(spots.map((spot, slot) => ({ ...spot, slot })));
  }
  return lines;
}

function mostSlotsIn(width: number): number {
  return Math.max(1, Math.floor((width + 1) / (SIZES.small.width + 1)));
}

function longestOf(rows: readonly SceneSpot[][]): number {
  return Math.max(
    1,
    ...rows.flat().map(({ groups, under = [] }) => groups.flat().length + under.length),
  );
}

/** The room for a pile's whole heading. A count is given two digits, so that the piles keep still. */
function labelWidthOf(spot: SceneSpot, i: number, spots: readonly SceneSpot[]): number {
  if (spot.label === spots[i - 1]?.label) return 0;
  const title = titleOf(spot).filter(Boolean).join(' ');
  return widthOf(isCounted(spot) ? `${spot.label} 99` : title);
}

function isCounted({ place, style, groups }: SceneSpot): boolean {
  return place === undefined && style === 'stack' && groups.flat().at(-1) === NO_CARD;
}

/** The cards that are folded into these rows, so far as they may be seen. */
function namesOf(strips: readonly Strip[], pack: CardPack): string {
  const faces = strips.flatMap(({ hides }) => hides).filter((card) => card !== NO_CARD);
  return pack.texts(faces);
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
  const { spot, chosen, isPointed, isTarget } = pile;
  const hinted = pile.hinted + pile.choices.filter(({ tint }) => tint === 'hinted').length;
  const mark = markOf(pile);
  const [key, title] = isRepeat && !mark ? ['', ''] : titleOf(spot);
  const words = hinted > 0 ? 'tip' : title;
  const room = width - mark.length - key.length - Number(key !== '');
  const fits = mark ? words.length <= room : room > 1;
  const rest = words && fits ? `${key && ' '}${shortened(words, room)}` : '';
  const isLit = isPointed || chosen > 0;
  const ink = isLit ? 'lit' : isTarget || hinted > 0 ? 'accent' : 'caption';
  return [span(mark + key, isLit ? 'lit' : 'key'), span(rest, ink)];
}

function markOf({ chosen, isPointed, isTarget, choices }: MarkedPile): string {
  const marks = choices.map(({ mark }) => mark).join('');
  if (isPointed || marks.includes('▲')) return '▶';
  if (chosen > 0 || marks.includes('✓')) return '✓';
  return (isTarget && '▼') || (marks && '•');
}

/** The key that chooses a pile, and what else there is to call it. */
function titleOf(spot: SceneSpot): [key: string, title: string] {
  const { label, place, groups } = spot;
  const count = groups.flat().length;
  if (isCounted(spot) && (label || count > 1)) return ['', `${label} ${count}`.trim()];
  if (place === undefined) return ['', label];
  const isNumbered = label.toLowerCase().endsWith(` ${place.from}`);
  return isNumbered ? [place.from, ''] : [keyOfPlace(place.from), label];
}
