import { compareMoves, partnerOf, redealToFit } from '../../../authoring';
import type { CardSet, Plan, Seat, Situation } from '../../../authoring';
import { BAG_LIMIT, BAG_PENALTY, LOSING_SCORE, NIL, NO_BID } from '../rules';
import type { Table } from '../rules';
import {
  Position,
  chanceOfNil,
  expectedTricks,
  normal,
  positiveBid,
  rating,
  soundBid,
} from './normal';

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
function redeal(situation: Situation<Table>): (t: Table) => void {
  const { bids } = situation.t.vars;
  return redealToFit(situation, (seat, hand) => chanceOfBid(bids[seat], hand));
}

const PLAYOUTS = 250;
const MOST_CARDS = 5;
/** In points: a gain that is not worth more thought, and the club player's say in the choice. */
const TOLERANCE = 1;
const HEAD_START = 60;
/** A nil with less chance than this is not looked into. */
const HOPELESS_NIL = 0.15;
/** What winning the game is worth in points, beside the points themselves. */
const WIN = 300;
const POINT = 0.4;
/** The leading score grows by about this much a deal, and the gap by this either way. */
const POINTS_PER_DEAL = 60;
const SWING_PER_DEAL = 55;

function bids({ t, moves }: Situation<Table>): Plan<Table>[] {
  const [sound, positive] = [soundBid(t), positiveBid(t)];
  const mayGoNil = t.vars.bids[partnerOf(t, t.seat)] !== NIL && chanceOfNil(t.hand) > HOPELESS_NIL;
  const near = [positive, positive - 1, positive + 1].filter((bid) => bid > NIL);
  return [...new Set([sound, ...near, ...(mayGoNil ? [NIL] : [])])]
    .filter((bid) => moves.can('bid', bid))
    .map((bid) => ({ move: moves.of('bid', bid), headStart: bid === sound ? HEAD_START : 0 }));
}

function cards({ t, moves }: Situation<Table>): Plan<Table>[] {
  const position = new Position().read(t);
  return position.counter
    .distinct(moves.cards('play'))
    .sort((a, b) => rating(position, b) - rating(position, a))
    .filter(
      (card, place) =>
        place === 0 || position.aim !== 'tricks' || !position.counter.trumpsPartner(card),
    )
    .slice(0, MOST_CARDS)
    .map((card, place) => ({
      move: moves.of('play', card),
      headStart: place === 0 ? HEAD_START : 0,
    }));
}

/** A side's score, less the share of a penalty that its bags are likely to bring. */
function standingOf({ scores, lasting, options }: Table, seat: Seat, dealsLeft: number): number {
  const bagCost = options.bags ? (BAG_PENALTY / BAG_LIMIT) * Math.min(1, dealsLeft / 3) : 0;
  return scores[seat] - bagCost * lasting.bags[seat];
}

/** For the review: each bag at its share of a penalty, against the other side's. */
export function leadInBags(t: Table, seat: Seat): number {
  return (
    (t.options.bags ? BAG_PENALTY / BAG_LIMIT : 0) *
    (t.lasting.bags[t.seatAfter(seat)] - t.lasting.bags[seat])
  );
}

/** Points count as well as the win, so that it still plays properly when far ahead or behind. */
function evaluate(t: Table, seat: Seat): number {
  const rival = t.seatAfter(seat);
  const [high, low] = [Math.max(t.scores[0], t.scores[1]), Math.min(t.scores[0], t.scores[1])];
  const isOver = high >= t.options.target || low <= LOSING_SCORE;
  const dealsLeft = isOver ? 0 : 0.5 + (t.options.target - high) / POINTS_PER_DEAL;
  const lead = standingOf(t, seat, dealsLeft) - standingOf(t, rival, dealsLeft);
  const swing = isOver ? 0.1 : SWING_PER_DEAL * Math.sqrt(dealsLeft);
  return WIN / (1 + Math.exp(-lead / swing)) + POINT * lead;
}

/** Plays each promising bid or card out on deals that agree with the bidding. */
export const hard = compareMoves<Table>({
  budget: PLAYOUTS,
  tolerance: TOLERANCE,
  candidates: (situation) => (situation.t.phase === 'bidding' ? bids : cards)(situation),
  redeal,
  policy: normal,
  evaluate,
});
