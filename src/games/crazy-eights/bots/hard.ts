import { compareMoves } from '../../../authoring';
import type { Plan, Policy, Seat, Situation } from '../../../authoring';
import type { Table } from '../table';
import { SHORT_DECK } from './heuristics';
import { redeal } from './inference';
import { normal } from './normal';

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

const alwaysPicks: Policy<Table> = (t, moves, random) =>
  moves.can('pick') ? moves.of('pick') : normal(t, moves, random);

/** Picking by choice is otherwise left out: weighing it wins no more games. */
function candidates({ t, moves, random }: Situation<Table>): Plan<Table>[] {
  const usual = normal(t, moves, random);
  const others = moves.list().filter((move) => move !== usual && moves.commandOf(move) !== 'pick');
  const plans = [{ move: usual, headStart: 1 / t.seats }, ...others.map((move) => ({ move }))];
  const mayTakeDeck = t.deck.size <= SHORT_DECK && moves.can('pick');
  return mayTakeDeck ? [...plans, { move: moves.of('pick'), policy: alwaysPicks }] : plans;
}

export const hard = compareMoves<Table>({
  budget: 1000,
  tolerance: 0.003,
  policy: normal,
  candidates,
  evaluate: chanceOfWinning,
  redeal,
});
