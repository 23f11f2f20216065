// A save is a seed, so a seed must find the same deal in every release. Neither the budget nor the
// order of `Position`'s moves may change.

import { depthFirst } from '../../../authoring';
import type { Formation, ReadonlyPile } from '../../../authoring';
import { Position } from './position';

const BUDGET = 100_000;

interface Undealt {
  readonly deck: ReadonlyPile;
  readonly peaks: Pick<Formation, 'plan'>;
  readonly options: { readonly wrap: boolean };
}

/** Whether the game that the deck is about to deal is soon seen to be won. */
export function isWinnable({ deck: pack, peaks: { plan }, options: { wrap } }: Undealt): boolean {
  const cards = [...pack].reverse();
  const [waste, ...deck] = cards.splice(plan.length);
  return (
    depthFirst(new Position({ plan, peaks: cards, waste, deck, wrap }), BUDGET).verdict === 'won'
  );
}
