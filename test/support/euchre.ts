import { games } from '../../src';
import { dealt, played } from './positions';

const PACK = [...'CDHS'].flatMap((suit) =>
  ['9', '10', 'J', 'Q', 'K', 'A'].map((rank) => rank + suit),
);

/** The named cards, then whatever is left, clubs first; after these moves. Seat 3 deals. */
export function position(named, upcard, moves = '', rules = {}) {
  const hands = [0, 1, 2, 3].map((seat) => named[seat]?.split(' ').filter(Boolean) ?? []);
  const rest = PACK.filter((card) => card !== upcard && !hands.flat().includes(card));
  const full = hands.map((hand) => [...hand, ...rest.splice(0, 5 - hand.length)].join(' '));
  return played(dealt(games.euchre, full, upcard, rules), moves);
}
