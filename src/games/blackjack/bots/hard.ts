import type { Move, Moves, Policy } from '../../../authoring';
import type { Seen, Table } from '../rules';
import { normal } from './normal';
import { Prices, Shoe } from './prices';

/** In bets. A smaller difference between two prices is rounding. */
const ROUNDING = 1e-9;
/** Divided by the cards in the shoe, a bound in bets on how far rough prices underrate the best move. */
const ROUGHNESS = 3;
/** With fewer cards than this, rough prices are not trusted at all. */
const SHORT_SHOE = 20;

/** What each move gains over another, in bets. */
export function gainsOver(other: Move, t: Seen, moves: Moves): (move: Move) => number {
  const prices = new Prices(t);
  const base = prices.of(moves.commandOf(other));
  return (move) => {
    const gain = (prices.of(moves.commandOf(move)) - base) / t.lasting.lastBet;
    return Math.abs(gain) < ROUNDING ? 0 : gain;
  };
}

/** The moves that might be best. Most decisions are so clear that rough prices leave only one. */
function contenders(t: Seen, moves: Moves): readonly Move[] {
  const all = moves.list();
  if (t.deck.size < SHORT_SHOE) return all;
  const rough = new Prices(t, new Shoe(t, true));
  const prices = all.map((move) => rough.of(moves.commandOf(move)) / t.lasting.lastBet);
  const least = Math.max(...prices) - ROUGHNESS / t.deck.size;
  return all.filter((_, i) => prices[i] >= least);
}

/** Leaves basic strategy whenever the cards not yet seen make another move worth more. */
export const hard: Policy<Table> = (t, moves, random) => {
  const basic = normal(t, moves, random);
  if (t.phase === 'betting') return basic;
  const choices = contenders(t, moves);
  if (choices.length === 1) return choices[0];
  const first = choices.includes(basic) ? basic : choices[0];
  const gainOf = gainsOver(first, t, moves);
  return choices.reduce((best, move) => (gainOf(move) > gainOf(best) ? move : best), first);
};
