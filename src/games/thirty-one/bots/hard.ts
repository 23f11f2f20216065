import { compareMoves } from '../../../authoring';
import type { Plan, Seat, Situation } from '../../../authoring';
import type { Table } from '../rules';
import { redeal } from './inference';
import { normal } from './normal';

function weightOfLives(t: Table, seat: Seat): number {
  const lives = t.scores[seat] + (t.options['free-ride'] ? 1 : 0);
  return t.out[seat] ? 0 : lives * Math.sqrt(lives);
}

/** Roughly the chance of being the last one in: 0.65 with three lives against two. */
function chanceOfLasting(t: Table, seat: Seat): number {
  let total = 0;
  for (let each = 0; each < t.seats; each++) total += weightOfLives(t, each);
  return weightOfLives(t, seat) / total;
}

function favouringNormal({ t, moves, random }: Situation<Table>): Plan<Table>[] {
  const usual = normal(t, moves, random);
  return moves.list().map((move) => ({ move, headStart: move === usual ? 1 / t.seats : 0 }));
}

export const hard = compareMoves<Table>({
  budget: 2500,
  tolerance: 0.001,
  policy: normal,
  candidates: favouringNormal,
  evaluate: chanceOfLasting,
  redeal,
});
