import blackjack from '../../src/games/blackjack';
import { liveMatch } from './matches';

/** Plays moves, separated by commas, from a deck stacked: you, upcard, you, hole card, the draws. */
export function played(deck, moves, rules = {}) {
  const match = liveMatch(blackjack, { seed: 1, deck, rules });
  for (const move of moves.split(', ')) match.play(move);
  return match;
}
