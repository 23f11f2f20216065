import { BETTING_VARS, defineTable, flag, int, intPerSeat, seatsInHand } from '../../authoring';
import type { Card, Seat } from '../../authoring';

const MOST_CHIPS = 100_000;

export const table = defineTable({
  seats: [2, 9, 6],
  piles: { board: 'faceUp' },
  vars: { ...BETTING_VARS, blind: 0 },
  // The seats of the blinds. The small one's may be empty.
  lasting: { smallBlind: 0, bigBlind: 0 },
  options: {
    chips: int(200, [1, MOST_CHIPS], 'The chips that each player starts with.'),
    stacks: intPerSeat([1, MOST_CHIPS], 'The chips for each seat, yours first, instead of chips.'),
    blind: int(2, [1, MOST_CHIPS], 'The big blind. The small blind is half of it.'),
    rise: int(10, [0, 1000], 'The blind doubles after this many hands; 0 for never.'),
    refill: flag(false, 'Every hand starts from the first stacks, and the game has no end.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;
export type Options = Table['options'];

export const FLOP = 3;
export const FULL_BOARD = 5;

/** What a seat makes its hand from. The board is first, so that it plays where either would do. */
export function cardsFor(t: Seen, seat: Seat): Card[] {
  return [...t.board, ...t.hands[seat]];
}

/** Whether at most one player in the hand has chips, and so nobody to bet against. */
export function isBettingOver(t: Seen): boolean {
  return seatsInHand(t).filter((seat) => t.vars.stacks[seat] > 0).length < 2;
}
