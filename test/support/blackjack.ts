import blackjack from '../../src/games/blackjack';
import { liveMatch } from './matches';
import { played as playedOn } from './positions';

/** Plays moves, separated by commas, from a deck stacked: you, upcard, you, hole card, the draws. */
export function played(deck, moves, rules = {}) {
  return playedOn(liveMatch(blackjack, { seed: 1, deck, rules }), moves);
}
