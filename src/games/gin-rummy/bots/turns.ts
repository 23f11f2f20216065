import { NO_CARD } from '../../../authoring';
import type { Card, Seat, Situation } from '../../../authoring';
import type { Table } from '../table';

/** A turn of this round, as both players saw it. */
export interface Turn {
  readonly seat: Seat;
  /** The face-up card, if it was on offer. */
  readonly offered: Card;
  readonly draw: 'hit' | 'pick' | 'pass';
  /** `NO_CARD` for a pass, or a turn still in progress. */
  discarded: Card;
}

export function turnsOf({ t, movesThisRound }: Situation<Table>): Turn[] {
  const turns: Turn[] = [];
  let offered = t.vars.upcard;
  for (const { seat, command, argument } of movesThisRound()) {
    if (command === 'discard') offered = turns[turns.length - 1].discarded = argument ?? NO_CARD;
    else turns.push({ seat, offered, draw: command as Turn['draw'], discarded: NO_CARD });
  }
  return turns;
}
