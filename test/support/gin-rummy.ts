import { games } from '../../src';
import { dealt } from './positions';

/** A match in which these hands are dealt. `next` is the face-up card, then the top of the deck. */
export function position(mine, theirs, next, rules = {}) {
  return dealt(games['gin-rummy'], [mine, theirs], next, rules);
}

export function played(match, ...moves) {
  for (const move of moves) match.play(move);
  return match;
}

/** As if these scores had come from so many rounds won. */
export function withScores(match, scores, roundsWon) {
  const { table } = match.runner;
  table.scores.splice(0, 2, ...scores);
  table.lasting.roundsWon.splice(0, 2, ...roundsWon);
  return match;
}
