import type { Move, Moves, Policy } from '../../../authoring';
import { valueOf, worthAt } from '../scoring';
import { NOBODY } from '../table';
import type { Seen, Table } from '../table';
import {
  NO_CAUTION,
  bestDiscard,
  byWorth,
  enoughToKnock,
  pickOrStand,
  playersIn,
  ratingWith,
} from './heuristics';
import type { Rating } from './heuristics';

/** What each rank of a discard counts against it, since the next player may want a high card. */
const CAUTION = 0.2;

/** Worth with room to grow: a low third card is easily bettered, and a high odd one is a start. */
const byPotential: Rating = (t, a, b, c) => {
  const worth = byWorth(t, a, b, c);
  if (worth === 31) return Infinity;
  const spare = valueOf(a) + valueOf(b) + valueOf(c) - worth;
  if (spare === 0) return worth - 0.2 * Math.min(valueOf(a), valueOf(b), valueOf(c));
  return worth + 0.3 * Math.max(0, spare);
};

/** Against the knocker alone, a small gain is no use: it is better to try the deck. */
function lastTurn(t: Seen, moves: Moves): Move {
  if (t.phase === 'discarding') return bestDiscard(t, moves, byWorth, NO_CAUTION);
  const raised = ratingWith(t, t.discard.top, byWorth);
  const mayBeEnough =
    t.deck.size === 0 || playersIn(t) > 2 || raised > enoughToKnock(t, t.vars.turns);
  return raised > worthAt(t, t.seat) && mayBeEnough ? moves.of('hit') : pickOrStand(t, moves);
}

/** Knocks early with a fair hand, keeps room to grow, and throws low cards. */
export const normal: Policy<Table> = (t, moves) => {
  if (t.vars.knocker !== NOBODY) return lastTurn(t, moves);
  if (t.phase === 'discarding') return bestDiscard(t, moves, byPotential, CAUTION);
  const { hand } = t;
  const worth = worthAt(t, t.seat);
  const potential = byPotential(t, hand.at(0), hand.at(1), hand.at(2));
  const gain = ratingWith(t, t.discard.top, byPotential) - potential;
  if (gain > 4 - worth / 10) return moves.of('hit');
  return moves.of(worth >= enoughToKnock(t, t.vars.turns) ? 'knock' : 'pick');
};
