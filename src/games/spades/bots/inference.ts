import { redealToFit } from '../../../authoring';
import type { CardSet, Situation } from '../../../authoring';
import { NIL, NO_BID } from '../table';
import type { Table } from '../table';
import { chanceOfNil, expectedTricks } from './hand-value';

/** In tricks: by how much hands are better than their bids, and how widely players differ. */
const UNDERBID = 0.4;
const SPREAD = 0.8;
/** No bid rules a hand out, since a player may have reasons of their own. */
const LEAST_FIT = 1e-4;

function chanceOfBid(bid: number, hand: CardSet): number {
  if (bid === NO_BID) return 1;
  if (bid === NIL) {
    const chance = chanceOfNil(hand);
    return LEAST_FIT + chance * chance * chance;
  }
  const gap = (Math.max(1, expectedTricks(hand) - UNDERBID) - bid) / SPREAD;
  return LEAST_FIT + Math.exp((-gap * gap) / 2);
}

/** Rearranges the hidden cards of each guess, so that the hands agree with their bids. */
export function redeal(situation: Situation<Table>): (t: Table) => void {
  const { bids } = situation.t.vars;
  return redealToFit(situation, (seat, hand) => chanceOfBid(bids[seat], hand));
}
