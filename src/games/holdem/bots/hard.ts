// Keeps a range for each opponent, and prices a check or call and a few sizes of bet against them.
// A bluff is whatever bet pays because the opponents fold, so it stops if they do not.

import { canRaise, costOfCall, potTotal, raiseTotal } from '../../../authoring';
import type { Move, Situation, Thinker } from '../../../authoring';
import type { Seen, Table } from '../table';
import { checkOrCall, mostAgainst, mostFrom, raiseTo } from './heuristics';
import { infer } from './inference';
import { Prospects } from './prospects';
import { sampleShowdowns } from './showdowns';

const DEALS = 600;
/** As shares of the pot. */
const SIZES = [0.5, 0.75, 1];
/** All in is weighed too, once it is no more than this many pots. */
const LARGEST_ALL_IN = 2.5;
/** Moves within this share of the pot of each other are mixed, so that a bet does not name a hand. */
const MIXING = 0.04;
/** A raise must win this share of itself more than the alternative, since it rests on more guesses. */
const CAUTION = 0.05;

function totalsToWeigh(t: Seen): number[] {
  if (!canRaise(t)) return [];
  const allIn = Math.max(raiseTotal(t, 0), Math.min(mostFrom(t, t.seat), mostAgainst(t)));
  const totals = SIZES.map((size) => Math.min(allIn, raiseTotal(t, size)));
  return [...new Set(allIn <= raiseTotal(t, LARGEST_ALL_IN) ? [...totals, allIn] : totals)];
}

function think(situation: Situation<Table>): Move {
  const { t, moves, random, budget = DEALS } = situation;
  const inference = infer(situation);
  const ranges = inference.opponents.map(({ depths }) => depths);
  const prospects = new Prospects(
    t,
    inference,
    sampleShowdowns(situation, ranges, inference.order, budget),
  );
  const call = t.vars.bets[t.seat] + costOfCall(t);
  const choices = [
    ...(moves.can('fold') ? [{ move: moves.of('fold'), worth: 0 }] : []),
    { move: checkOrCall(moves), worth: prospects.of(call) },
    ...totalsToWeigh(t).map((total) => ({
      move: raiseTo(t, moves, total),
      worth:
        prospects.of(total) -
        CAUTION * (total - call) +
        MIXING * potTotal(t) * (random.fraction() - 0.5),
    })),
  ];
  return choices.reduce((best, choice) => (choice.worth > best.worth ? choice : best)).move;
}

export const hard: Thinker<Table> = { think };
