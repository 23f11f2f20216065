// Blackjack's results vary too much to show what `hard` gains on basic strategy. Adding up the
// prices of basic strategy's moves shows it with far fewer rounds.

import { estimateOf } from '../../src/bots/statistics';
import { games } from '../../src';
import { playedBy, reviewOf } from '../support/reviews';
import type { Row } from './rows';

const GAMES = 20;
const ROUNDS = 500;

export function gainOfHard(decks: number): Row {
  const gains = Array.from({ length: GAMES }, (_, game) => {
    const options = { seed: `gain ${game}`, rounds: ROUNDS, rules: { decks, 'flat-bets': true } };
    const { prices } = reviewOf(playedBy(games.blackjack, 'normal', options));
    return (100 * prices.reduce((sum, { cost }) => sum + cost, 0)) / ROUNDS;
  });
  const { mean, error } = estimateOf(gains);
  return {
    name: `hard's gain on normal, decks=${decks}, ${GAMES * ROUNDS} rounds`,
    measured: `${mean.toFixed(3)} ± ${error.toFixed(3)}% of the bet`,
    target: 'three errors above 0',
    ok: mean > 3 * error,
  };
}
