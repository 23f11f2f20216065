import { games } from '../../src';
import { liveMatch } from './matches';

/** A match in which these hands are dealt. `next` is the face-up card, then the top of the deck. */
export function position(mine, theirs, next, rules = {}) {
  const [first, second] = [mine.split(' '), theirs.split(' ')];
  const deck = [...first.flatMap((each, i) => [each, second[i]]), ...next.split(' ')];
  return liveMatch(games['gin-rummy'], { seed: 1, deck, rules });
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
