import { compareMoves } from '../../authoring';
import type { Card, Plan, Seat, Situation, Strategy } from '../../authoring';
import { describeWorth } from './display';
import { redeal } from './inference';
import { byWorth, easy, normal, ratingWith } from './policies';
import { NOBODY } from './rules';
import type { Seen, Table } from './rules';
import { worthAt } from './worth';

function staying(t: Table, seat: Seat): number {
  const lives = t.scores[seat] + (t.options['free-ride'] ? 1 : 0);
  return t.out[seat] ? 0 : lives * Math.sqrt(lives);
}

/** Roughly the chance of being the last one in: 0.65 with three lives against two. */
function chanceOfLasting(t: Table, seat: Seat): number {
  let total = 0;
  for (let each = 0; each < t.seats; each++) total += staying(t, each);
  return staying(t, seat) / total;
}

function favouringNormal({ t, moves, random }: Situation<Table>): Plan<Table>[] {
  const usual = normal(t, moves, random);
  return moves.list().map((move) => ({ move, headStart: move === usual ? 1 / t.seats : 0 }));
}

const hard = compareMoves<Table>({
  budget: 2500,
  tolerance: 0.001,
  policy: normal,
  candidates: favouringNormal,
  evaluate: chanceOfLasting,
  redeal,
});

function explain(t: Seen, command: string, card: Card): string | undefined {
  const kept = describeWorth(
    t,
    [...t.hand].filter((each) => each !== card),
  );
  if (command === 'knock' && t.vars.knocker === NOBODY)
    return `${kept}, and the others get only one more turn`;
  if (command === 'knock' || command === 'discard') return `keeps ${kept}`;
  const raised = ratingWith(t, t.discard.top, byWorth);
  const isBetter = raised > worthAt(t, t.seat);
  if (command === 'hit') return isBetter ? `raises your hand to ${raised}` : undefined;
  return `the face-up card would ${isBetter ? `make only ${raised}` : 'not raise your hand'}`;
}

export const strategy: Strategy<Table> = { easy, normal, hard, explain };
