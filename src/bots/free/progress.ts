import type { Move } from '../../engine/define/strategy';
import { keyOfCards, keyOfPosition } from '../../engine/knowledge/recent-play';
import type { Decision } from '../decision';
import { unlessRejected } from '../guess';

/** Giving up is worse than a second visit to a position, and better than a third. */
const CONCESSION = 1.5;
/** A move counts as giving up only if it loses on this many guesses running. */
const GUESSES = 8;

/**
 * The moves that lead to the least visited positions. So a seat that keeps its turn cannot go round
 * in circles, and concedes only when it has tried everything else twice.
 */
export function movesWorthMaking(decision: Decision): Set<Move> {
  const { moves, size } = decision.imagine().candidates();
  const all = moves.slice(0, size);
  const costs = all.map((move) => unlessRejected(() => costOf(move, decision)) ?? 0);
  const least = Math.min(...costs);
  return new Set(all.filter((_, i) => costs[i] === least));
}

function costOf(move: Move, decision: Decision, guesses: number = GUESSES): number {
  const { seat } = decision.t;
  const world = decision.imagine();
  const { table } = world;
  const cards = keyOfCards(table, seat);
  world.play(move);
  if (table.roundOver) {
    const concedes = keyOfCards(table, seat) === cards && world.winners()?.includes(seat) === false;
    if (!concedes) return 0;
    return guesses > 1 ? costOf(move, decision, guesses - 1) : CONCESSION;
  }
  const key = keyOfPosition(table, seat, cards);
  return table.turn === seat ? decision.visited.filter((each) => each === key).length : 0;
}
