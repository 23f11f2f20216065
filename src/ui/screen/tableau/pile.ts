import { NO_CARD } from '../../../cards/card';
import type { Card } from '../../../cards/card';
import type { CardPack } from '../../../cards/pack';
import type { SceneSpot } from '../../../engine/view/spots';
import { clickable, column, row, space } from '../drawing/block';
import type { Block } from '../drawing/block';
import type { Theme, Tint } from '../drawing/theme';
import { answer } from '../input';
import type { Input } from '../input';
import { SIZES, blankFace, drawLow, faceOf, printOf } from '../table/card-art';
import type { Drawing, Size } from '../table/card-art';
import type { Laid } from '../table/fan';
import { layElsewhere } from '../table/marks';
import type { MarkedScene } from '../table/spot';

/** A spot, and how it stands out. */
export interface MarkedPile {
  readonly spot: SceneSpot;
  readonly pack: CardPack;
  /** How many cards at its exposed end have been picked up, and how many a hint would move. */
  readonly chosen: number;
  readonly hinted: number;
  /** Whether the arrow keys are on it. */
  readonly isPointed: boolean;
  /** Whether the chosen cards, or else the hinted ones, may go here. */
  readonly isTarget: boolean;
  /** Those of its cards that a command takes by name. */
  readonly choices: readonly Laid[];
}

export function markPile(spot: SceneSpot, marked: MarkedScene): MarkedPile {
  const { piles, hintedWord } = marked.marks;
  const { from = '', to = '' } = spot.place ?? {};
  const { chosen, targets = [], cursor, hint } = piles ?? {};
  const isHintedClick = spot.click !== undefined && spot.click === hintedWord;
  return {
    spot,
    pack: marked.scene.pack,
    chosen: chosen?.places.includes(from) ? chosen.count : 0,
    hinted: !chosen && hint?.from === from ? hint.count : Number(isHintedClick),
    isPointed: cursor !== undefined && cursor === stopOf(spot),
    isTarget: chosen ? targets.includes(to) : to !== '' && hint?.to === to,
    choices: piles && spot.place ? [] : choicesIn(spot, marked),
  };
}

function choicesIn(
  { groups, style, spread = 1 }: SceneSpot,
  { scene, marks }: MarkedScene,
): Laid[] {
  const inView = groups.flat().slice(style === 'stack' ? -spread : 0);
  return inView.map((card) => layElsewhere(card, scene, marks)).filter(({ click }) => click);
}

function choiceOf({ choices }: MarkedPile, card: Card): Laid | undefined {
  return choices.find((each) => each.card === card);
}

/** What the arrow keys know a spot by. They pass over a spot that has none. */
export function stopOf({ place, click }: SceneSpot): string | undefined {
  return click ?? place?.from;
}

function tintAt({ chosen, hinted, isPointed, isTarget }: MarkedPile, depth: number): Tint {
  if (depth <= Math.max(chosen, Number(isPointed))) return 'selected';
  if (depth <= hinted) return 'hinted';
  return isTarget && depth === 1 ? 'target' : 'usual';
}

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

export function stripsOf({ under = [], groups }: SceneSpot, rows: number, pack: CardPack): Strip[] {
  return foldColumn(under, groups.flat(), rows, pack);
}

export function pileBlock(pile: MarkedPile, room: Room): Block {
  const { groups, under = [] } = pile.spot;
  if (groups.length + under.length === 0) return emptyBlock(pile, room);
  return isColumn(pile.spot) ? columnBlock(pile, room) : stackBlock(pile, room);
}

function columnBlock(pile: MarkedPile, { size, rows }: Room): Block {
  const strips = stripsOf(pile.spot, rows, pile.pack);
  const cards = strips.map((strip, i) => {
    const height = strip.depth === 1 ? Math.min(lowHeight(size), rows - i) : 1;
    const tint = strip.isUnder && strip.card !== NO_CARD ? 'barred' : tintAt(pile, strip.depth);
    const face: Face = (theme) =>
      stripFace(strip, { pack: pile.pack, size, isCovered: height < lowHeight(size) }, theme);
    const block = cardIn(pile, strip.card, face, { size, height, tint, overlaps: i > 0 });
    return withClick(block, pile.spot, strip.depth);
  });
  const { width, height } = column(cards);
  return column([...cards, withClick(space(width, rows - height), pile.spot, 0)]);
}

function stripFace({ card, count, hides }: Strip, drawing: Drawing, theme: Theme): string[] {
  const [name, ...body] = faceOf(card, drawing, theme);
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
    const isCovered = depth > 1 || height < lowHeight(size);
    const face: Face = (theme) => faceOf(card, { pack: pile.pack, size, isCovered }, theme);
    const visible = depth > 1 ? SPREAD_STEP : undefined;
    return cardIn(pile, card, face, { size, height, tint: tintAt(pile, depth), visible });
  });
  return withClick(row(cards), pile.spot, 0);
}

function emptyBlock(pile: MarkedPile, { size, rows }: Room): Block {
  const height = Math.min(lowHeight(size), rows);
  const tint = pile.isTarget ? 'target' : 'empty';
  const place = cardBlock(NO_CARD, pile.pack, () => blankFace(size, ' '), { size, height, tint });
  const below = space(0, isColumn(pile.spot) ? rows - height : 0);
  return withClick(column([place, below]), pile.spot, 0);
}

type Face = (theme: Theme) => readonly string[];

interface Lie {
  readonly size: Size;
  readonly height: number;
  readonly tint: Tint | 'empty';
  readonly visible?: number;
  readonly overlaps?: boolean;
}

/** A card that may be chosen has its own tint, and takes a click before its pile does. */
function cardIn(pile: MarkedPile, card: Card, face: Face, lie: Lie): Block {
  const { tint, click } = choiceOf(pile, card) ?? {};
  const block = cardBlock(card, pile.pack, face, { ...lie, tint: tint ?? lie.tint });
  return click ? clickable(block, click) : block;
}

function cardBlock(card: Card, pack: CardPack, face: Face, { size, height, ...lie }: Lie): Block {
  const draw: Block['draw'] = (grid, x, y) => {
    const rows = face(grid.theme);
    const print = rows[0].trim() === '' ? {} : printOf(card, pack, grid.theme);
    drawLow(grid, { x, y, height }, { ...lie, rows, print });
  };
  return { width: lie.visible ?? blankFace(size, ' ')[0].length + 2, height, draw };
}

/** A `depth` of 0 is the pile as a whole. */
export function withClick(block: Block, { place, click }: SceneSpot, depth: number): Block {
  const chosen: Input | undefined = place && { kind: 'pile', place, depth };
  const input = click === undefined ? chosen : answer(click);
  return input ? clickable(block, input) : block;
}

/** One row of a column: a card, or a count that stands for several. */
export interface Strip {
  readonly card: Card;
  /** Its place from the exposed end of the column, from 1. */
  readonly depth: number;
  /** Whether it is one of the face-down cards, which a peek may show. */
  readonly isUnder: boolean;
  /** Shown instead of a card: "x5", "+12". */
  readonly count?: string;
  /** The cards that are folded into this row. */
  readonly hides: readonly Card[];
}

/**
 * A column in at most `rows` rows, four being the least that always do. It gives up only what it
 * must: first the face-down cards, then the middles of buried runs, then the deepest cards, and
 * last the middle of the run at its end, since that is what can move.
 */
export function foldColumn(
  under: readonly Card[],
  cards: readonly Card[],
  rows: number,
  pack: CardPack,
): Strip[] {
  const strips = [...under, ...cards].map((card, i, all) => {
    return { card, depth: all.length - i, isUnder: i < under.length, hides: [] };
  });
  let excess = strips.length - rows;
  const fold = (part: Strip[], how: (part: Strip[], by: number) => Strip[]): Strip[] => {
    const shorter = excess > 0 && part.length > 1 ? how(part, excess) : part;
    excess -= part.length - shorter.length;
    return shorter;
  };
  const runs = runsOf(strips.slice(under.length), pack);
  const end = runs.pop() ?? [];
  const backs = fold(strips.slice(0, under.length), (part) => [countOf(part, 'x')]);
  const foldedRuns = runs.flatMap((run) => fold(run, toItsEnds));
  return [...backs, ...fold(foldedRuns, withoutDeepest), ...fold(end, toItsEnds)];
}

function toItsEnds([first, ...rest]: Strip[], by: number): Strip[] {
  const hidden = Math.min(by, rest.length - 1);
  return [{ ...first, hides: cardsIn(rest.slice(0, hidden)) }, ...rest.slice(hidden)];
}

function withoutDeepest(strips: Strip[], by: number): Strip[] {
  return [countOf(strips.slice(0, by + 1), '+'), ...strips.slice(by + 1)];
}

function countOf(strips: readonly Strip[], sign: string): Strip {
  const hides = cardsIn(strips);
  return { ...strips[0], card: NO_CARD, count: sign + hides.length, hides };
}

function cardsIn(strips: readonly Strip[]): Card[] {
  return strips.flatMap(({ card, hides }) => [card, ...hides]);
}

/** Splits a column wherever it stops going down in one suit, or down in alternate colours. */
function runsOf(strips: readonly Strip[], pack: CardPack): Strip[][] {
  const runs: Strip[][] = [];
  for (const strip of strips.toReversed()) {
    const [first, second] = runs[0] ?? [];
    const link = first && linkOf(strip.card, first.card, pack);
    if (link && (!second || link === linkOf(first.card, second.card, pack))) runs[0].unshift(strip);
    else runs.unshift([strip]);
  }
  return runs;
}

function linkOf(card: Card, next: Card, pack: CardPack): 'suit' | 'colour' | undefined {
  const [one, other] = [pack.faceOf(card), pack.faceOf(next)];
  if (!one?.suit || !other?.suit || one.height !== other.height + 1) return undefined;
  if (one.suit === other.suit) return 'suit';
  return one.suit.colour === other.suit.colour ? undefined : 'colour';
}
