import { SeededRandom } from '../../src/cards/random';
import { LiveMatch } from '../../src/engine/match/live-match';
import { dealOn } from '../../src/engine/match/match';
import { resolveSetup } from '../../src/engine/define/setup';

export function liveMatch(game, options = {}) {
  const match = new LiveMatch(game, resolveSetup(game, options));
  dealOn(match);
  return match;
}

/** Yields the match before each of its random moves. */
export function* randomPlay(match, seed, limit) {
  const random = new SeededRandom(seed);
  for (let made = 0; made < limit && !match.over; made++) {
    yield match;
    match.make(match.runner.legal().pick(random));
    dealOn(match);
  }
}

/** The fewest and the most seats, once each. */
export const seatCounts = (game) => [...new Set([game.seats.min, game.seats.max])];

/** The reason that a move is refused. */
export function refusal(match, text) {
  try {
    match.play(text);
  } catch (error) {
    if (error.name === 'IllegalMoveError') return error.message;
    throw error;
  }
  throw new Error(`"${text}" was played.`);
}

/** The budget that leaves out a trained `normal`'s search, where a test needs only sensible play. */
export function leastFor(game, level = 'normal') {
  const isTrained = level === 'normal' && !game.definition.strategy?.normal;
  return isTrained && game.training?.().opponent ? 1 : undefined;
}
