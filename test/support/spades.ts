import { games } from '../../src';
import { dealing } from './hearts';
import { liveMatch } from './matches';

/** The named cards, then whatever is left, clubs first; after these bids and plays. */
export function position(hands, bids = '', plays = '', rules = {}) {
  const match = liveMatch(games.spades, { seed: 1, deck: dealing(...hands), rules });
  for (const bid of bids.split(' ').filter(Boolean)) match.play(`bid ${bid}`);
  for (const card of plays.split(' ').filter(Boolean)) match.play(`play ${card}`);
  return match;
}
