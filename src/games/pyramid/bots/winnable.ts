// A save is a seed, so a seed must find the same deal in every release. Neither the budget nor the
// order of `Position`'s moves may change: a solver that wants another order must sort them itself.

import { depthFirst } from '../../../authoring';
import type { Formation, ReadonlyPile } from '../../../authoring';
import { Position } from './position';

const BUDGET = 20_000;

interface Undealt {
  readonly deck: ReadonlyPile;
  readonly pyramid: Pick<Formation, 'plan'>;
  readonly options: { readonly passes: number };
}

/** Whether the game that the deck is about to deal is soon seen to be won. */
export function isWinnable({ deck: pack, pyramid: { plan }, options }: Undealt): boolean {
  const deck = [...pack].reverse();
  const pyramid = deck.splice(0, plan.length);
  const redeals = (options.passes || Infinity) - 1;
  const position = new Position({ plan, pyramid, waste: [], deck, redeals });
  return depthFirst(position, BUDGET).verdict === 'won';
}
