import type { Move, Moves, Policy } from '../../../authoring';
import type { Seen, Table } from '../table';
import { normal } from './normal';
import { Prices } from './prices';

/** In bets. A smaller difference between two prices is rounding. */
const ROUNDING = 1e-9;

/** What each move gains over the basic one, in bets. */
export function gainsOver(basic: Move, t: Seen, moves: Moves): (move: Move) => number {
  const prices = new Prices(t);
  const usual = prices.of(moves.commandOf(basic));
  return (move) => {
    const gain = (prices.of(moves.commandOf(move)) - usual) / t.lasting.lastBet;
    return Math.abs(gain) < ROUNDING ? 0 : gain;
  };
}

/** Leaves basic strategy whenever the cards not yet seen make another move worth more. */
export const hard: Policy<Table> = (t, moves, random) => {
  const basic = normal(t, moves, random);
  if (t.phase === 'betting') return basic;
  const gainOf = gainsOver(basic, t, moves);
  return moves.list().reduce((best, move) => (gainOf(move) > gainOf(best) ? move : best), basic);
};
