// Keeps a range for each opponent, and prices a check or call and a few sizes of bet against them.
// A bluff is whatever bet pays because the opponents fold, so it stops if they do not.

import { canRaise, potTotal, raiseTotal } from '../../../authoring';
import type { Move, Situation, Thinker } from '../../../authoring';
import type { Seen, Table } from '../table';
import { checkOrCall, checkOrFold, mostAgainst, mostFrom, raiseTo, totalOf } from './heuristics';
import { infer } from './inference';
import { prospectsOf } from './prospects';
import type { Prospects } from './prospects';

const DEALS = 600;
/** As shares of the pot. */
const SIZES = { beforeFlop: [0.75, 1], afterFlop: [0.5, 0.75, 1] };
/** All in is weighed too, once it is no more than this many pots. */
const LARGEST_ALL_IN = 2.5;
/** Moves within this share of the pot of each other are mixed, so that a bet does not name a hand. */
const MIXING = 0.04;
/** A raise must win this share of itself more than the alternative, since it rests on more guesses. */
const CAUTION = 0.05;

function totalsToWeigh(t: Seen): number[] {
  if (!canRaise(t)) return [];
  const allIn = Math.max(raiseTotal(t, 0), Math.min(mostFrom(t, t.seat), mostAgainst(t)));
  const sizes = t.board.size === 0 ? SIZES.beforeFlop : SIZES.afterFlop;
  const totals = sizes.map((size) => Math.min(allIn, raiseTotal(t, size)));
  return [...new Set(allIn <= raiseTotal(t, LARGEST_ALL_IN) ? [...totals, allIn] : totals)];
}

export function movesToWeigh({ t, moves }: Situation<Table>): Move[] {
  const raises = totalsToWeigh(t).map((total) => raiseTo(t, moves, total));
  return [...new Set([checkOrFold(moves), checkOrCall(moves), ...raises])];
}

/** In chips, against 0 for a fold. */
export function worthOf({ t, moves }: Situation<Table>, prospects: Prospects, move: Move): number {
  if (moves.commandOf(move) === 'fold') return 0;
  const total = totalOf(t, moves, move);
  const raise = Math.min(total, mostAgainst(t)) - t.vars.toMatch;
  return prospects.of(total) - CAUTION * Math.max(0, raise);
}

function think(situation: Situation<Table>): Move {
  const { t, moves, random, budget = DEALS } = situation;
  const prospects = prospectsOf(situation, infer(situation), budget);
  const whim = (move: Move): number =>
    totalOf(t, moves, move) > t.vars.toMatch ? MIXING * potTotal(t) * (random.fraction() - 0.5) : 0;
  const candidates = movesToWeigh(situation);
  const worths = candidates.map((move) => worthOf(situation, prospects, move) + whim(move));
  return candidates[worths.indexOf(Math.max(...worths))];
}

export const hard: Thinker<Table> = { think };
