import { redealToFit, suitOf } from '../../../authoring';
import type { CardSet, PastMove, Seat, Situation } from '../../../authoring';
import { isAlone } from '../scoring';
import type { Seen, Table } from '../table';
import { bestSuit, handIfOrdered, marginToGoAlone, marginToName, neededToOrder } from './calling';
import { strengthOf } from './hand-value';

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
export function redeal(situation: Situation<Table>): (t: Table) => void {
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
