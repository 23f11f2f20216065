// How much of its range an opponent goes on with, at a price.

import type { Price } from './actions';
import type { Frequencies } from './habits';

/** Shares of a range, from its best holdings down. Those that raise are among those that stay. */
interface Answer {
  readonly stays: number;
  readonly raises: number;
}

/** The `size` of a bet of four fifths of the pot. */
const USUAL_SIZE = 0.45;
const MOST_BLUFFS = 0.2;
/** Of the holdings that are too good to fold, the share that anyone would raise with. */
const GOOD_ENOUGH_TO_RAISE = 0.3;
/** However strong its range, a player raises at most this many times as often as it usually does. */
const MOST_TIMES_USUAL = 4;

/** The share of hands that make or meet a raise of this size, given the share for a usual one. */
export function shareAtSize(share: number, size: number): number {
  return share ** (size / USUAL_SIZE);
}

/** The share of a player's raises that are bluffs. One who seldom raises has no room for many. */
export function bluffsAmong(raises: number): number {
  return Math.min(MOST_BLUFFS, raises / 2);
}

/** The share of all holdings that are too good for anyone to fold at this price. */
function tooGoodToFold({ street, blinds }: Price): number {
  return Math.min(0.5, (street === 0 ? 0.4 : 1.1) / Math.sqrt(blinds));
}

function depthAt(depths: Float64Array, shareOfAll: number): number {
  return depths[Math.floor(shareOfAll * depths.length)];
}

/** The share of a range that is good enough to raise with, whatever the player's habits. */
export function sureToRaise(price: Price, depths: Float64Array): number {
  return depthAt(depths, GOOD_ENOUGH_TO_RAISE * tooGoodToFold(price));
}

/** Habit decides, except that a range which has shown great strength will not be bluffed. */
export function answerTo(price: Price, { fold, raise }: Frequencies, depths: Float64Array): Answer {
  const byHabit = price.size > 0 ? shareAtSize(1 - fold, price.size) : 1 - fold;
  const stays = Math.max(byHabit, depthAt(depths, tooGoodToFold(price)));
  return {
    stays,
    raises: Math.min(
      stays,
      Math.max(raise, Math.min(MOST_TIMES_USUAL * raise, sureToRaise(price, depths))),
    ),
  };
}
