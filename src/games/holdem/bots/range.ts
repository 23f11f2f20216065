import type { Card } from '../../../authoring';
import type { Action } from './actions';
import type { Frequencies } from './habits';
import { holdings } from './holdings';
import { answerTo, bluffsAmong, shareAtSize, sureToRaise } from './answers';

/** The share of its best hands with which a player only checks or calls. */
const SLOW_PLAYS = 0.25;
/** So that no holding is ever ruled out. */
const WHIMS = 0.01;
/** Smaller bets than this say no less. */
const SMALLEST_SIZE = 0.25;

/** How surely a holding that is this far down a range is within its top `share`: a soft step. */
function isWithin(share: number, depth: number): number {
  const inside = share * (1 - depth);
  const outside = depth * (1 - share);
  const cubed = inside * inside * inside;
  return cubed / (cubed + outside * outside * outside + 1e-30);
}

/** What one opponent may hold: a weight for each holding. */
export class Range {
  private readonly weights = new Float64Array(holdings().length);

  constructor(seen: readonly Card[]) {
    const isSeen = new Uint8Array(64);
    for (const card of seen) isSeen[card] = 1;
    holdings().forEach(
      (holding, i) => (this.weights[i] = 1 - (isSeen[holding[0]] | isSeen[holding[1]])),
    );
  }

  /**
   * A player who raises a tenth of the time does so with about the best tenth of its range, and a few
   * bluffs. `order` is that of the board on which it acted.
   */
  narrow(action: Action, usually: Frequencies, order: readonly number[]): void {
    const depths = this.depths(order);
    const { stays, raises } = answerTo(action, usually, depths);
    const raising = Math.max(
      shareAtSize(usually.raise, Math.max(action.size, SMALLEST_SIZE)),
      sureToRaise(action, depths),
    );
    const bluffs = bluffsAmong(usually.raise);
    let total = 0;
    for (let place = 0; place < order.length; place++) {
      const depth = depths[place];
      total += this.weights[order[place]] *=
        action.response === 'raise'
          ? (1 - bluffs) * isWithin(raising, depth) + bluffs * raising
          : isWithin(stays, depth) * (1 - (1 - SLOW_PLAYS) * isWithin(raises, depth)) + WHIMS;
    }
    // A long run of raises would otherwise wear the weights down to nothing.
    for (let i = 0; i < order.length; i++) this.weights[i] /= total;
  }

  /** For each place in the order, the share of the range that is there or above. */
  depths(order: readonly number[]): Float64Array {
    const depths = new Float64Array(order.length);
    let total = 0;
    for (let place = 0; place < order.length; place++) {
      depths[place] = total += this.weights[order[place]];
    }
    for (let place = 0; place < order.length; place++) depths[place] /= total;
    return depths;
  }
}
