import type { Card } from '../../../authoring';

/**
 * The solver's move is a card, where it comes from, and whether it goes home or to a column. Which
 * column makes no difference: see `Position`.
 */
export type Move = number;

export const Source = {
  /** The first face-up card of a column, lying where it was dealt. */
  Base: 0,
  /** A card that has been put on another, or a king at the foot of a column. */
  Run: 1,
  Talon: 2,
  Home: 3,
} as const;
export type Source = (typeof Source)[keyof typeof Source];

/** Added to a move, which otherwise goes to a column. */
export const TO_HOME = 1 << 6;

/** Draws cards that have not been seen. `Talon` needs no move for those that have. */
export const DRAW: Move = 0;

const MOVE_BITS = 14;

/** `index` is the column of a base card, or the card's place in the talon. */
export function moveOf(card: Card, source: Source, index: number = 0): Move {
  return (index << 9) | (source << 7) | card;
}

export function cardIn(move: Move): Card {
  return move & 63;
}

export function goesHome(move: Move): boolean {
  return (move & TO_HOME) !== 0;
}

export function sourceOf(move: Move): Source {
  return ((move >> 7) & 3) as Source;
}

export function indexIn(move: Move): number {
  return (move >> 9) & 31;
}

/** Sorts moves in place, the highest merit first, and equals as they were. */
export function sortByMerit(moves: Move[], meritOf: (move: Move) => number): Move[] {
  for (let i = 0; i < moves.length; i++) {
    const merit = meritOf(moves[i]);
    const rated = (merit << MOVE_BITS) | moves[i];
    let at = i;
    for (; at > 0 && moves[at - 1] >> MOVE_BITS < merit; at--) moves[at] = moves[at - 1];
    moves[at] = rated;
  }
  for (let i = 0; i < moves.length; i++) moves[i] &= (1 << MOVE_BITS) - 1;
  return moves;
}
