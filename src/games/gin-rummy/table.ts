import { NO_CARD, defineTable, flag, int, oneOf, perSeat } from '../../authoring';

export const NOBODY = -1;
export const HAND_SIZE = 10;
/** The cards at the bottom of the deck that are never drawn. */
export const DEAD_CARDS = 2;
export const TURN_LIMIT = 200;

export const table = defineTable({
  seats: 2,
  phases: ['offering', 'drawing', 'discarding'],
  piles: { discard: 'faceUp' },
  // `taken` is only ever a card from the discard pile: a card picked from the deck is a secret.
  vars: { upcard: NO_CARD, passes: 0, taken: NO_CARD, turns: 0, knocker: NOBODY },
  lasting: { roundsWon: perSeat(0), winner: NOBODY },
  options: {
    target: int(100, [1, 1000], 'The score that ends the game.'),
    knock: int(10, [0, 30], 'The most deadwood that you may knock with.'),
    scoring: oneOf(['modern', 'classic'], 'Gin, undercut and box: 25 each, or 20, 10 and 20.'),
    'big-gin': flag(false, 'A knock with all eleven cards melded earns a bonus of 31.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

export type Options = Seen['options'];

export function bothPassed(t: Seen): boolean {
  return t.vars.passes === t.seats && t.vars.turns === 0;
}
