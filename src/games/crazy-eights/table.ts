import { CardSet, defineTable, int, oneOf } from '../../authoring';

export const table = defineTable({
  seats: [2, 7],
  phases: ['playing', 'naming'],
  piles: { discard: 'faceUp' },
  vars: { suit: 0, mayPass: false, blocked: 0 },
  options: {
    target: int((seats) => 50 * seats, [1, 5000], 'The score that wins: usually 50 per player.'),
    draw: oneOf(['until-playable', 'one'], 'How many cards you may pick in one turn.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;

export const EIGHTS = CardSet.rank(8);
