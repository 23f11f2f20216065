import { defineTable, flag, int } from '../../authoring';

/** Microsoft's game stops at a million, but its way of dealing works for any number up to the last. */
export const MICROSOFT_DEALS = 1_000_000;
export const LAST_DEAL = 2 ** 31 - 1;

export const table = defineTable({
  seats: 1,
  // `home` has a pile for each suit.
  piles: { columns: ['faceUp', 8], cells: ['faceUp', 4], home: ['faceUp', 4] },
  // The deal's number, or 0 for a stacked deck.
  vars: { deal: 0 },
  options: {
    cells: int(4, [0, 4], 'How many cells there are.'),
    deal: int(0, [0, LAST_DEAL], "The number of the deal, as in Microsoft's game; 0 for any."),
    'auto-play': flag(true, 'Cards that are no longer needed go home by themselves.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;
