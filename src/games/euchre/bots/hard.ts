import { SUITS, compareMoves, sameTeam, suitOf } from '../../../authoring';
import type { Move, Plan, Seat, Situation, Suit } from '../../../authoring';
import type { Seen, Table } from '../table';
import { ALONE, bestSuit, handIfOrdered, isWorthGoingAlone, marginToGoAlone } from './calling';
import { marginToName } from './calling';
import { redeal } from './inference';
import { countCards, normal } from './normal';

const PLAYOUTS = 400;
/** In points: a gain that is not worth more thought, and the club player's say in the choice. */
const TOLERANCE = 0.02;
const HEAD_START = 2;
/** A call is looked into if the hand is within this many tricks of it. */
const WITHIN_REACH = 0.8;
/** What winning the game is worth in points, beside the points themselves. */
const WIN = 10;
const POINT = 0.2;
/** What the next deal is worth to the dealer's side, in points. */
const DEAL = 0.5;
/** The log odds of winning are about this, times the lead, over the root of the points to go. */
const SLOPE = 1.35;

function suitsToName(t: Seen): Suit[] {
  const hand = t.hand.toSet();
  const isWorthALook = (suit: Suit): boolean =>
    suit === bestSuit(t, t.seat, hand) || marginToName(t, t.seat, hand, suit) > -WITHIN_REACH;
  return SUITS.filter((suit) => suit !== suitOf(t.vars.turned) && isWorthALook(suit));
}

function calls({ t, moves }: Situation<Table>): Move[] {
  const isOrdering = t.phase === 'ordering';
  const hand = isOrdering ? handIfOrdered(t, t.seat, t.hand.toSet()) : t.hand.toSet();
  const suits = isOrdering ? [suitOf(t.vars.turned)] : suitsToName(t);
  const call = (suit: Suit, ...alone: number[]): Move =>
    isOrdering ? moves.of('order', ...alone) : moves.of('name', suit, ...alone);
  const lone = suits.filter(
    (suit) => isWorthGoingAlone(t) && marginToGoAlone(hand, suit) > -WITHIN_REACH,
  );
  const passes = moves.can('pass') ? [moves.of('pass')] : [];
  return [...passes, ...suits.map((suit) => call(suit)), ...lone.map((suit) => call(suit, ALONE))];
}

function cards({ t, moves }: Situation<Table>): Move[] {
  const command = t.phase === 'playing' ? 'play' : 'discard';
  const counter = countCards(t);
  const sensible = counter
    .distinct(moves.cards(command))
    .filter((card) => !counter.trumpsPartner(card));
  return sensible.map((card) => moves.of(command, card));
}

/** The club player's choice first, and then the others that are worth a look. */
function candidates(situation: Situation<Table>): (Move | Plan<Table>)[] {
  const { t, moves, random } = situation;
  const sound = normal(t, moves, random);
  const all = t.phase === 'ordering' || t.phase === 'naming' ? calls(situation) : cards(situation);
  return [{ move: sound, headStart: HEAD_START }, ...all.filter((move) => move !== sound)];
}

/** Points count as well as the win, so that it still plays properly when far ahead or behind. */
function evaluate(t: Table, seat: Seat): number {
  const ours = t.options.target - t.scores[seat];
  const theirs = t.options.target - t.scores[t.seatAfter(seat)];
  if (ours <= 0 || theirs <= 0)
    return (ours <= 0 ? WIN : 0) + POINT * (Math.max(0, theirs) - Math.max(0, ours));
  const lead = theirs - ours + (sameTeam(t, seat, t.dealer.seat) ? -DEAL : DEAL);
  return WIN / (1 + Math.exp((-SLOPE * lead) / Math.sqrt(ours + theirs))) + POINT * (theirs - ours);
}

/** Plays each promising call or card out on deals that agree with the others' calls and passes. */
export const hard = compareMoves<Table>({
  budget: PLAYOUTS,
  tolerance: TOLERANCE,
  candidates,
  redeal,
  policy: normal,
  evaluate,
});
