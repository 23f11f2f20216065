// Playouts would reward whatever exploits their policy, such as huge bluffs. So a review prices moves
// as hard does, against the ranges and habits that the opponents have shown.

import { estimateOf } from '../../../authoring';
import type { Appraisal, Move, Reviewing, Situation } from '../../../authoring';
import type { Table } from '../table';
import { movesToWeigh, worthOf } from './hard';
import { totalOf } from './heuristics';
import { infer } from './inference';
import { prospectsOf } from './prospects';

/** Their spread gives the error. */
const BATCHES = 8;
const DEALS_PER_BATCH = 500;

function appraise(situation: Situation<Table>, moves: readonly Move[]): Appraisal[] {
  const { t } = situation;
  const inference = infer(situation);
  const usual = movesToWeigh(situation);
  const total = (move: Move): number => totalOf(t, situation.moves, move);
  const largest = Math.max(...usual.map(total));
  const batches = Array.from({ length: BATCHES }, () => {
    const prospects = prospectsOf(situation, inference, DEALS_PER_BATCH);
    const worth = (move: Move): number => worthOf(situation, prospects, move);
    // Little is known of how a larger bet would be answered, so it is never rated above the usual.
    const best = Math.max(...usual.map(worth));
    return moves.map((move) => Math.min(worth(move), total(move) > largest ? best : Infinity));
  });
  return moves.map((_, i) => estimateOf(batches.map((each) => each[i] - t.vars.staked[t.seat])));
}

export const review: Reviewing<Table> = {
  unit: 'chip',
  appraise,
  evaluate: (t, seat) => t.points[seat],
};
