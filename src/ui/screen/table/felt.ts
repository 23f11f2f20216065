import { NO_CARD } from '../../../cards/card';
import type { Scene } from '../../../engine/view/scene';
import { NOTHING, column, space, textBlock, within } from '../drawing/block';
import type { Block } from '../drawing/block';
import { SIZE_NAMES } from './card-art';
import { seat } from './seating';
import type { Bands, Scale } from './seating';
import type { MarkedScene } from './spot';
import { phrasesOf } from './wording';

/** What each size of card is worth to the player, in the parts that matter most and least. */
const WORTH = {
  most: [0, 12, 18, 22, 24],
  some: [0, 8, 12, 14, 15],
  least: [0, 3, 5, 6, 6.5],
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
const AT_SHOWDOWN = scalesBy(WORTH.least, WORTH.most);

/** In rows. On a deeper felt the players would sit too far apart to be taken in at a glance. */
const DEEPEST = { casino: 27, other: 38 };
const HUGE_FROM = 23;

export const COMPACT: Scale = { own: 'small', middle: 'chip', others: 'small' };
export const TINY: Scale = { own: 'chip', middle: 'chip', others: 'chip' };

/** The rows that the table needs at one scale. */
export function heightAt(scale: Scale, marked: MarkedScene, width: number): number {
  return stacked(bandsAt(scale, marked, width)).height;
}

/** The table with the largest cards that fit, in the middle of the felt. */
export function feltBlock(marked: MarkedScene, width: number, extent: number): Block {
  const height = Math.min(extent, marked.scene.house ? DEEPEST.casino : DEEPEST.other);
  const air = Math.max(0, Math.floor((height - 18) / 4));
  const scales = isShowdown(marked.scene) ? AT_SHOWDOWN : IN_PLAY;
  for (const scale of scales.filter(({ own }) => own !== 'huge' || extent >= HUGE_FROM)) {
    const bands = bandsAt(scale, marked, width);
    const { width: wide, height: tall } = stacked(bands);
    if (wide <= width && tall <= height - air)
      return within(spreadOut(bands, width, height), width, extent);
  }
  return spreadOut(bandsAt(TINY, marked, width), width, extent);
}

function isShowdown({ turn, seats }: Scene): boolean {
  const isShown = seats.slice(1).some(({ hand }) => hand && hand.groups[0][0] !== NO_CARD);
  return turn === undefined && isShown;
}

/** The status sits just above the player's hand. Its row is kept while the round lasts. */
function bandsAt(scale: Scale, marked: MarkedScene, width: number): Bands {
  const { status, turn } = marked.scene;
  const bands = seat(marked, scale, width);
  const kept = turn === undefined || scale === TINY ? NOTHING : space(1, 1);
  const line = status ? textBlock(phrasesOf(status, 'accent', width)) : kept;
  return { ...bands, near: column([line, bands.near]) };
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
