import { CLUBS, DIAMONDS, HEARTS, SPADES, defineTable, flag, oneOf } from '../../authoring';

export const table = defineTable({
  seats: 1,
  pack: ({ suits }) => ({
    decks: 8 / Number(suits),
    suits: [SPADES, HEARTS, CLUBS, DIAMONDS].slice(0, Number(suits)),
  }),
  // `under` has each column's face-down cards, and `home` every finished suit.
  piles: { columns: ['faceUp', 10], under: ['faceDown', 10], home: 'faceUp' },
  options: {
    suits: oneOf(['1', '2', '4'], 'How many suits the 104 cards are in.'),
    'auto-play': flag(true, 'Once it only remains to join the runs, the game finishes itself.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;
