import { compareMoves } from '../../authoring';
import type { Plan, Seat, Situation, Strategy } from '../../authoring';
import { explain } from './hints';
import { redeal } from './inference';
import { easy, normal } from './policies';
import type { Table } from './rules';

/** About what a good round scores, so that nobody is counted as home before they are. */
const LAST_STRETCH = 50;

function nearness(t: Table, seat: Seat): number {
  const toGo = t.options.target - t.scores[seat] + LAST_STRETCH;
  return 1 / (toGo * toGo);
}

/** Roughly the chance of reaching the target first: 0.69 at 50 to nothing, in a game to 100. */
function chanceOfWinning(t: Table, seat: Seat): number {
  if (t.reached(t.options.target)) return t.scores[seat] >= t.options.target ? 1 : 0;
  let total = 0;
  for (let each = 0; each < t.seats; each++) total += nearness(t, each);
  return nearness(t, seat) / total;
}

function candidates({ t, moves, random }: Situation<Table>): Plan<Table>[] {
  const usual = normal(t, moves, random);
  return moves.list().map((move) => ({ move, headStart: move === usual ? 1 / t.seats : 0 }));
}

const hard = compareMoves<Table>({
  budget: 1000,
  tolerance: 0.003,
  policy: normal,
  candidates,
  evaluate: chanceOfWinning,
  redeal,
});

export const strategy: Strategy<Table> = { easy, normal, hard, explain };
