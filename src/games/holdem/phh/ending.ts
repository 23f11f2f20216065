// How a hand from a file ends. It may stop anywhere, and its players need not show.

import { potsOf } from '../../../authoring';
import type { BettingTable, Pot, Seat } from '../../../authoring';

/** As much of Hold'em's table as an ending needs. */
type Table = BettingTable & {
  readonly vars: { isCutShort: boolean };
  readonly lasting: { readonly isRecord: boolean; readonly isUnknown: readonly boolean[] };
  readonly roundOver: boolean;
  endRound(): void;
};

export interface Ending {
  readonly boardSize: number;
  /** Those who give up at the showdown, in order. */
  readonly mucks: readonly Seat[];
  /** Those still to be made. */
  moves: number;
}

/** They are kept off the table, so that a review cannot see what is coming. */
const endings = new WeakMap<Table, Ending>();

export function expectEnding(t: Table, ending: Ending): void {
  endings.set(t, ending);
}

export function countMove(t: Table): void {
  const ending = endings.get(t);
  if (ending !== undefined && --ending.moves === 0 && !t.roundOver) cutShort(t);
}

export function lacksBoardOf(t: Table, size: number): boolean {
  return size > (endings.get(t)?.boardSize ?? size);
}

function mucks(t: Table, seat: Seat): boolean {
  return endings.get(t)?.mucks.includes(seat) ?? false;
}

export function shows(t: Table, seat: Seat): boolean {
  return !t.lasting.isRecord || !(t.lasting.isUnknown[seat] || mucks(t, seat));
}

/** Below any hand that is shown, and lowest for the first to be given up. */
export function valueUnshown(t: Table, seat: Seat): number {
  const order = endings.get(t)?.mucks ?? [];
  return mucks(t, seat) ? order.indexOf(seat) - order.length : 0;
}

/** Whether some pot lies between hands of which none is known. */
export function isUndecided(t: Table): boolean {
  const isDisputed = ({ seats }: Pot): boolean =>
    !seats.some((seat) => shows(t, seat)) && seats.filter((seat) => !mucks(t, seat)).length > 1;
  return t.lasting.isRecord && potsOf(t).some(isDisputed);
}

/** Nobody wins or loses anything. */
export function cutShort(t: Table): void {
  t.vars.isCutShort = true;
  t.say('The record of this hand goes no further.');
  t.endRound();
}
