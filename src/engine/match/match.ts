import { GameError } from '../errors';
import type { LiveMatch } from './live-match';

/** Rounds may end as they are dealt, but not for ever. */
const MAX_ROUNDS_WITHOUT_A_MOVE = 100_000;

/** Deals until somebody has a move to make, or the match is over. */
export function dealOn(match: LiveMatch): void {
  for (let dealt = 0; match.betweenRounds; dealt++) {
    if (dealt === MAX_ROUNDS_WITHOUT_A_MOVE) throw new GameError('Every round ends in the deal.');
    match.nextRound();
  }
}
