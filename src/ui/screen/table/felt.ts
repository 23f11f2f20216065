import type { Scene } from '../../../engine/view/scene';
import { NOTHING, column, space, textBlock, within } from '../drawing/block';
import type { Block } from '../drawing/block';
import { SIZE_NAMES } from './card-art';
import { FEW } from './fan';
import type { Fit } from './fan';
import { meldsBlock } from './melds';
import { endsOnSheet, hasTally, pegBoard, sheetBlock, standingsBlock } from './scores';
import { dummyIn, isFaceUp, seat, trickIn } from './seating';
import type { Bands, Scale } from './seating';
import type { MarkedScene } from './spot';
import { phrasesOf } from './wording';

/** What each size of card is worth to the player, in the parts that matter most and least. */
const WORTH = {
  most: [0, 12, 18, 22, 24],
  some: [0, 8, 12, 14, 15],
  least: [0, 3, 5, 6, 6.5],
  /** A long row of backs is only a count, and must leave the room to what can be read. */
  backs: [0, 1, -1, -1, -1],
};

/** Every scale in which no cards are larger than the player's own, the most handsome first. */
function scalesBy(middle: readonly number[], others: readonly number[]): Scale[] {
  const ranked = SIZE_NAMES.flatMap((own, a) =>
    SIZE_NAMES.slice(0, a + 1).flatMap((centre, b) =>
      SIZE_NAMES.slice(0, a + 1).map((theirs, c) => ({
        scale: { own, middle: centre, others: theirs },
        worth: WORTH.most[a] + middle[b] + others[c],
      })),
    ),
  );
  return ranked.sort((x, y) => y.worth - x.worth).map(({ scale }) => scale);
}

const IN_PLAY = scalesBy(WORTH.some, WORTH.least).filter(({ others }) => others !== 'huge');
const AMONG_BACKS = scalesBy(WORTH.some, WORTH.backs);
const AT_SHOWDOWN = scalesBy(WORTH.least, WORTH.most);

/** In rows. On a deeper felt the players would sit too far apart to be taken in at a glance. */
const DEEPEST = { casino: 27, other: 38 };
const HUGE_FROM = 23;

export const COMPACT: Scale = { own: 'small', middle: 'chip', others: 'small' };
export const TINY: Scale = { own: 'chip', middle: 'chip', others: 'chip' };

/** The rows that the table needs at one scale. */
export function heightAt(scale: Scale, marked: MarkedScene, width: number): number {
  const { scene } = marked;
  if (endsOnSheet(scene)) return sheetBlock(scene.sheet, width, scale === TINY ? 0 : 12).height;
  return stacked(bandsAt(scale, marked, width)).height;
}

/**
 * The table with the largest cards that fit, in the middle of the felt. Within a round the cards
 * never grow, since a table that changes size at every move is hard to follow.
 */
export function feltBlock(
  marked: MarkedScene,
  width: number,
  extent: number,
  sizes = new SizesUsed(),
): Block {
  const { scene } = marked;
  if (endsOnSheet(scene)) return within(sheetBlock(scene.sheet, width, extent), width, extent);
  const height = Math.min(extent, scene.house ? DEEPEST.casino : DEEPEST.other);
  const air = Math.max(0, Math.floor((height - 18) / 4));
  const scales = scalesFor(scene).filter(({ own }) => own !== 'huge' || extent >= HUGE_FROM);
  const place = `${width} ${extent} ${scene.turn === undefined} ${hasShownHands(scene) || hasTally(scene)}`;
  for (const scale of sizes.from(scales, place)) {
    const bands = bandsAt(scale, marked, width);
    const { width: wide, height: tall } = stacked(bands);
    if (wide > width || tall > height - air) continue;
    sizes.note(scale, place);
    return within(spreadOut(bands, width, height), width, extent);
  }
  return spreadOut(tightest(marked, width, extent), width, extent);
}

/** The smallest cards. A middle in rows gets only what the seats leave. */
function tightest(marked: MarkedScene, width: number, height: number): Bands {
  const bands = bandsAt(TINY, marked, width);
  const rowsHeight = height - bands.far.height - bands.near.height;
  const seated = seat(marked, { ...TINY, rowsHeight }, width);
  return { ...bands, middle: withMelds(seated, marked, { size: 'chip', width }).middle };
}

/** The scale that a round has come down to, in each room that it has been drawn in. */
export class SizesUsed {
  private readonly byPlace = new Map<string, Scale>();

  from(scales: readonly Scale[], place: string): Scale[] {
    const used = scales.findIndex((each) => each === this.byPlace.get(place));
    return scales.slice(Math.max(0, used));
  }

  note(scale: Scale, place: string): void {
    this.byPlace.set(place, scale);
  }
}

function hasShownHands({ seats }: Scene): boolean {
  return seats.slice(1).some(({ hand }) => isFaceUp(hand));
}

function scalesFor(scene: Scene): Scale[] {
  if (dummyIn(scene) !== undefined && trickIn(scene)) return AMONG_BACKS;
  if (hasShownHands(scene)) return scene.turn === undefined ? AT_SHOWDOWN : IN_PLAY;
  const isLong = scene.seats.slice(1).some(({ hand }) => hand && hand.groups[0].length > FEW);
  return isLong || trickIn(scene) ? AMONG_BACKS : IN_PLAY;
}

/** The status sits just above the player's hand. Its row is kept while the round lasts. */
function bandsAt(scale: Scale, marked: MarkedScene, width: number): Bands {
  const { status, turn } = marked.scene;
  const bands = withMelds(seat(marked, scale, width), marked, { size: scale.middle, width });
  const kept = turn === undefined || scale === TINY ? NOTHING : space(1, 1);
  const line = status ? textBlock(phrasesOf(status, 'accent', width)) : kept;
  const isRoomy = scale.own === 'huge';
  const board = pegBoard(marked.scene, width, isRoomy ? 2 : 1);
  return {
    ...bands,
    far: column([board, bands.far], Number(isRoomy)),
    near: column([line, standingsBlock(marked.scene, width), bands.near]),
  };
}

/** The others' melds lie beyond the middle, and the player's own before it. */
function withMelds(bands: Bands, marked: MarkedScene, fit: Fit): Bands {
  const [own, ...others] = marked.scene.seats.keys();
  const [far, near] = [others, [own]].map((seats) => meldsBlock(seats, fit, marked));
  if (far.height + near.height === 0) return bands;
  const isRound = bands.far.height === 0;
  return {
    ...bands,
    middle: column(isRound ? [bands.middle, far, near] : [far, bands.middle, near]),
  };
}

function stacked({ far, middle, near }: Bands): Block {
  return column([far, middle, near]);
}

function spreadOut(bands: Bands, width: number, height: number): Block {
  const { far, middle, near } = bands;
  const spare = height - stacked(bands).height;
  const margin = space(0, Math.min(Math.floor(spare / 3), height > 24 ? 1 : 0));
  const between = within(middle, width, middle.height + spare - 2 * margin.height);
  return column([margin, far, between, near]);
}
