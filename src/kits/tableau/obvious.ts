import { suitOf } from '../../cards/card';
import { isLegal, movable } from './legality';
import type { Transfer } from './legality';
import { cardAt } from './piles';
import type { Place, Visible } from './place';

/** Every legal move from one pile, the longest first. */
export function transfersFrom(t: Visible, from: Place, targets: readonly Place[]): Transfer[] {
  const most = movable(t, from);
  const counts = Array.from({ length: most }, (_, i) => most - i);
  const tries = counts.flatMap((count) => targets.map((to) => ({ from, to, count })));
  return tries.filter((transfer) => isLegal(t, transfer));
}

/** Whether the cards go on another card, and not into an empty place. */
export function isBuild(t: Visible, { from, to, count }: Transfer): boolean {
  return to.pile(t, cardAt(from.pile(t), count)).size > 0;
}

export function isInSuit(t: Visible, transfer: Transfer): boolean {
  const { from, to, count } = transfer;
  return isBuild(t, transfer) && suitOf(cardAt(from.pile(t), count)) === suitOf(to.pile(t).top);
}

/** Whether a move only swaps a pile for an empty one like it. */
export function isIdle(t: Visible, transfer: Transfer): boolean {
  const { from, to, count } = transfer;
  const isWhole = count === from.pile(t).size && !from.under(t)?.size;
  return isWhole && from.field === to.field && !isBuild(t, transfer);
}

/**
 * What a player most likely means: home; the whole run on a card, of its own suit if it can; a
 * lone card to a cell; the run to an empty column; and last, a part of the run.
 */
export function obviousAmong(t: Visible, transfers: readonly Transfer[]): Transfer | undefined {
  const merit = (transfer: Transfer): number => {
    if (transfer.to.isGoal) return Infinity;
    const whole = transfer.count === movable(t, transfer.from) ? 4 : 0;
    if (isBuild(t, transfer)) return whole + (isInSuit(t, transfer) ? 3 : 2);
    return whole + (transfer.to.rules.builds ? 0 : 1);
  };
  const useful = transfers.filter((transfer) => !isIdle(t, transfer));
  return useful.reduce<Transfer | undefined>(
    (best, each) => (best && merit(best) >= merit(each) ? best : each),
    undefined,
  );
}
