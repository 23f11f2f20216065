import blackjack from '../../src/games/blackjack';
import { liveMatch } from './matches';
import { played as playedOn, situationOf } from './positions';

/** Plays moves, separated by commas, from a deck stacked: you, upcard, you, hole card, the draws. */
export function played(deck, moves, rules = {}) {
  return playedOn(liveMatch(blackjack, { seed: 1, deck, rules }), moves);
}

/** With 10 chips bet and any insurance declined. The hand and the upcard are given as ranks. */
export function facing(hand, up, rules = {}) {
  const [first, second, ...more] = hand.split(' ').map((rank, i) => rank + 'CHSCH'[i]);
  const moves = ['b 10', ...(up === 'A' ? ['n'] : []), ...more.map(() => 'h')];
  return played([first, `${up}D`, second, '5S', ...more], moves.join(', '), rules);
}

/** By command, what the review expects it to bring. */
export function pricesIn(match) {
  const situation = situationOf(match);
  const moves = situation.moves.list();
  const appraisals = blackjack.definition.strategy.review.appraise(situation, moves);
  return Object.fromEntries(
    moves.map((move, i) => [situation.moves.text(move), appraisals[i].mean]),
  );
}
