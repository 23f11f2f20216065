import { defineTable, int, perSeat } from '../../authoring';

/** Each beats the next, and the last beats the first. */
export const THROWS = ['rock', 'scissors', 'paper'] as const;
/** An index into `THROWS`. */
export type Throw = number;

export const NOT_THROWN: Throw = -1;

export const table = defineTable({
  seats: 2,
  pack: { decks: 0 },
  vars: { thrown: perSeat(NOT_THROWN) },
  /** The latest throws of each seat, as digits. */
  lasting: { recent: perSeat('') },
  options: { throws: int(0, [0, 100_000], 'The length of the match; 0 plays until you quit.') },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;
