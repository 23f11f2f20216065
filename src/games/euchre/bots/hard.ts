import { SUITS, compareMoves, redealToFit, sameTeam, suitOf } from '../../../authoring';
import type { CardSet, Move, PastMove, Plan, Seat, Situation, Suit } from '../../../authoring';
import { isAlone } from '../rules';
import type { Seen, Table } from '../rules';
import {
  ALONE,
  bestSuit,
  countCards,
  handIfOrdered,
  isWorthGoingAlone,
  marginToGoAlone,
  marginToName,
  neededToOrder,
  normal,
  strengthOf,
} from './normal';

/** In tricks: how widely players differ over what is worth a call. */
const SPREAD = 0.25;
/** Players pass with somewhat more than they need, more often than they call with less. */
const TIMIDITY = 0.2;
/** No call rules a hand out, since a player may have reasons of their own. */
const LEAST_FIT = 0.003;
const CALLS = ['order', 'name', 'pass'];

function chanceOfCall(margin: number): number {
  return LEAST_FIT + 1 / (1 + Math.exp(-margin / SPREAD));
}

/** The chance that a hand makes the first round's call, or the second's. */
function chanceOf(t: Seen, { seat, command }: PastMove, isFirst: boolean, hand: CardSet): number {
  const { turned, trumps } = t.vars;
  if (command === 'pass') {
    const margin = isFirst
      ? strengthOf(handIfOrdered(t, seat, hand), suitOf(turned)) - neededToOrder(t, seat)
      : marginToName(t, seat, hand, bestSuit(t, seat, hand));
    return chanceOfCall(TIMIDITY - margin);
  }
  if (isAlone(t)) return chanceOfCall(marginToGoAlone(hand, trumps));
  if (isFirst) return chanceOfCall(strengthOf(hand, trumps) - neededToOrder(t, seat));
  const isStuck = seat === t.dealer.seat && t.options['stick-the-dealer'];
  const rival = isStuck ? marginToName(t, seat, hand, bestSuit(t, seat, hand)) : 0;
  return chanceOfCall(marginToName(t, seat, hand, trumps) - rival);
}

/** Rearranges the hidden cards of each guess, so that the hands agree with the calls and passes. */
function redeal(situation: Situation<Table>): (t: Table) => void {
  const { t: seen, movesThisRound, mayHold } = situation;
  const { turned } = seen.vars;
  const dealer = seen.dealer.seat;
  const calls = movesThisRound().filter(({ command }) => CALLS.includes(command));
  const callsBy = seen.hands.map((_, seat) => calls.filter((call) => call.seat === seat));
  const hasUpcard =
    dealer !== seen.seat && seen.hands[dealer].size > 0 && mayHold(dealer).has(turned);
  const fit = (seat: Seat, hand: CardSet): number => {
    // Hardly any dealer discards the upcard.
    if (hasUpcard && seat === dealer && !hand.has(turned)) return 0;
    return callsBy[seat].reduce(
      (chance, call, i) => chance * chanceOf(seen, call, i === 0, hand),
      1,
    );
  };
  return redealToFit(situation, fit);
}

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
