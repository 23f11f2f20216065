import { defineTable, flag, int, oneOf, perSeat, TRICK_PILES, TRICK_VARS } from '../../authoring';

export const NIL = 0;
export const NO_BID = -1;
export const TRICKS = 13;

export const table = defineTable({
  seats: 4,
  teams: 2,
  phases: ['bidding', 'playing'],
  piles: TRICK_PILES,
  vars: { ...TRICK_VARS, bids: perSeat(NO_BID) },
  // A side's bags stand at both of its seats, as its score does.
  lasting: { bags: perSeat(0) },
  options: {
    target: int(500, [1, 5000], 'The score that wins.'),
    'nil-tricks': oneOf(
      ['bags', 'count'],
      "A failed nil's tricks are only bags, or count towards the partner's bid.",
    ),
    bags: flag(true, 'Every tenth bag costs 100 points.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;
