import { NO_CARD } from '../../../cards/card';
import type { Scene } from '../../../engine/scene';
import { NOTHING, column, space, textBlock, within } from '../drawing/block';
import type { Block } from '../drawing/block';
import { SIZE_NAMES } from './card-art';
import { seat } from './seating';
import type { Bands, Scale } from './seating';
import type { Spread } from './spot';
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
export function heightAt(scale: Scale, spread: Spread, width: number): number {
  return stacked(bandsAt(scale, spread, width)).height;
}

/** The table with the largest cards that fit, in the middle of the felt. */
export function feltBlock(spread: Spread, width: number, room: number): Block {
  const height = Math.min(room, spread.scene.house ? DEEPEST.casino : DEEPEST.other);
  const air = Math.max(0, Math.floor((height - 18) / 4));
  const scales = isShowdown(spread.scene) ? AT_SHOWDOWN : IN_PLAY;
  for (const scale of scales.filter(({ own }) => own !== 'huge' || room >= HUGE_FROM)) {
    const bands = bandsAt(scale, spread, width);
    const { width: wide, height: tall } = stacked(bands);
    if (wide <= width && tall <= height - air)
      return within(spreadOut(bands, width, height), width, room);
  }
  return spreadOut(bandsAt(TINY, spread, width), width, room);
}

function isShowdown({ turn, seats }: Scene): boolean {
  const isShown = seats.slice(1).some(({ hand }) => hand && hand.groups[0][0] !== NO_CARD);
  return turn === undefined && isShown;
}

/** The status sits just above the player's hand. Its row is kept while the round lasts. */
function bandsAt(scale: Scale, spread: Spread, width: number): Bands {
  const { status, turn } = spread.scene;
  const bands = seat(spread, scale, width);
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
