import { defineTable, flag, int, oneOf } from '../../authoring';

export const table = defineTable({
  seats: 1,
  // `under` has each column's face-down cards, and `home` a pile for each suit.
  piles: { columns: ['faceUp', 7], under: ['faceDown', 7], waste: 'faceUp', home: ['faceUp', 4] },
  // Which time through the deck this is. With no limit it stops at 2, so that positions recur.
  vars: { pass: 1 },
  options: {
    draw: oneOf(['1', '3'], 'How many cards are turned from the deck at a time.'),
    passes: int(0, [0, 9], 'How many times you may go through the deck; 0 for no limit.'),
    deals: oneOf(['any', 'winnable'], 'Whether to deal only games that can be won.'),
    'auto-play': flag(true, 'Cards that are no longer needed go home by themselves.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;
