// What the play of tricks keeps on the table, and what can be read from it.

import { CLUBS, NO_CARD } from '../../cards/card';
import type { Card, Seat, Suit } from '../../cards/card';
import type { Pile } from '../../cards/pile';
import type { Display, Spot } from '../../engine/define/display';
import type { Seen } from '../../engine/table/seen';
import type { Table } from '../../engine/table/table';
import { perSeat } from '../../engine/table/variables';
import type { VarsOf } from '../../engine/table/variables';
import { counted } from '../../text/english';

/** The piles that `tricks` needs: `piles: { ...TRICK_PILES }`. */
export const TRICK_PILES = { trick: 'faceUp', won: 'faceUp each' } as const;

/** The variables that `tricks` keeps up to date: `vars: { ...TRICK_VARS }`. */
export const TRICK_VARS = {
  /** The tricks that are over, and how many of them each seat took. */
  tricks: 0,
  tricksWon: perSeat(0),
  /** Who leads to this trick, and who led to the one before. */
  leader: 0,
  lastLeader: 0,
  /** The suit led, the card that is winning the trick, and who played it. */
  led: CLUBS,
  best: NO_CARD,
  taker: 0,
  /** Whether the suit of `mustBreak` may be led. */
  broken: false,
  /** By seat, `1 << suit` for each suit that it has failed to follow. */
  voids: perSeat(0),
};

/** Any table that was declared with `TRICK_PILES` and `TRICK_VARS`. */
export type TrickTable = Table<VarsOf<typeof TRICK_VARS>, unknown, unknown> & {
  readonly trick: Pile;
  readonly won: readonly Pile[];
};

export type SeenTricks = Seen<TrickTable>;

/** Gives a seat the first lead. */
export function startTricks(t: TrickTable, leader: Seat): void {
  t.turn = t.vars.leader = leader;
}

export function hasShownOut(t: SeenTricks, seat: Seat, suit: Suit): boolean {
  return ((t.vars.voids[seat] >> suit) & 1) === 1;
}

/** The trick that was last taken, and who played each card. Before the first, both are empty. */
export function lastTrick(t: SeenTricks): { cards: Card[]; playedBy: Seat[] } {
  if (t.vars.tricks === 0) return { cards: [], playedBy: [] };
  const playedBy = t.seatsIn(t.vars.lastLeader).filter((seat) => !t.sitsOut[seat]);
  return { cards: [...t.won[t.vars.leader]].slice(-playedBy.length), playedBy };
}

/** For `display.middle`: the trick, with the last one beside it, or in its place at the end. */
export function trickSpots(t: SeenTricks): Spot[] {
  const trick: Spot = { label: 'Trick', cards: t.trick, style: 'trick' };
  if (t.vars.tricks === 0) return [trick];
  const last: Spot = { label: 'Last trick', ...lastTrick(t) };
  return t.roundOver ? [last] : [trick, { ...last, style: 'text' }];
}

/** A whole display to start from: the trick, the last trick, and how many each seat has won. */
export const trickDisplay: Display<SeenTricks> = {
  order: { aces: 'high' },
  middle: trickSpots,
  beside(t, seat) {
    const won = t.vars.tricksWon[seat];
    return won > 0 ? [{ label: 'Won', note: counted(won, 'trick'), style: 'text' }] : [];
  },
};
