import { ACE, JACK, KING, NO_CARD, NO_TRUMPS, QUEEN } from '../../authoring';
import { TRICK_PILES, TRICK_VARS, defineTable, flag, int } from '../../authoring';

export const SHORT_PACK = [9, 10, JACK, QUEEN, KING, ACE];
export const TRICKS = 5;
const NOBODY = -1;

export const table = defineTable({
  seats: 4,
  teams: 2,
  phases: ['ordering', 'discarding', 'naming', 'playing'],
  pack: { ranks: SHORT_PACK },
  piles: { ...TRICK_PILES, upcard: 'faceUp', buried: 'hidden each' },
  // `turned` is the upcard, wherever it has gone since.
  vars: { ...TRICK_VARS, turned: NO_CARD, trumps: NO_TRUMPS, maker: NOBODY },
  options: {
    target: int(10, [1, 100], 'The score that wins.'),
    'stick-the-dealer': flag(true, 'If all others pass twice, the dealer must name trumps.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;
