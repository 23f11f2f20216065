import { NO_CARD, defineTable, flag, int, oneOf } from '../../authoring';

export const NOBODY = -1;

export const table = defineTable({
  seats: [2, 9],
  phases: ['drawing', 'discarding'],
  piles: { discard: 'faceUp' },
  vars: { knocker: NOBODY, taken: NO_CARD, turns: 0 },
  options: {
    lives: int(3, [1, 20], 'The lives that each player starts with.'),
    trips: oneOf(['off', '30', '30.5'], 'What three of a kind is worth.'),
    'free-ride': flag(false, 'At zero lives you play on, until you lose once more.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;
