import { partnerOf } from '../../../authoring';
import { contractOf } from '../scoring';
import { NIL, NO_BID, TRICKS } from '../table';
import type { Seen } from '../table';
import { chanceOfNil, expectedTricks } from './hand-value';

const USUAL_BID = 3;
/** The tricks that a hand loses for each one that an earlier bid has above the usual. */
const CROWDING = 0.12;
/** Falling short costs more than a bag, so a bid is this much under what is expected. */
const CAUTION = 0.31;
/** The least chance at which a nil is bid, and what each trick that it gives up adds to that. */
const NIL_THRESHOLD = 0.19;
const NIL_PER_TRICK = 0.13;
/** What each trick of the partner's bid, above the usual, adds to a nil's chance. */
const COVER = 0.06;

/** The tricks that the hand should take, given the strength that the others have claimed. */
function tricksInView(t: Seen): number {
  let tricks = expectedTricks(t.hand);
  for (const bid of t.vars.bids) if (bid !== NO_BID) tricks -= CROWDING * (bid - USUAL_BID);
  return tricks;
}

/** The bid if the hand is not to go nil. */
export function positiveBid(t: Seen): number {
  const bid = Math.max(1, Math.round(tricksInView(t) - CAUTION));
  return Math.min(bid, TRICKS - contractOf(t, t.seat));
}

export function soundBid(t: Seen): number {
  const partners = t.vars.bids[partnerOf(t, t.seat)];
  const bid = positiveBid(t);
  const cover = partners === NO_BID ? 0 : COVER * (partners - USUAL_BID);
  const isNil =
    partners !== NIL && chanceOfNil(t.hand) + cover > NIL_THRESHOLD + NIL_PER_TRICK * bid;
  return isNil ? NIL : bid;
}
