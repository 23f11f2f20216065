import { deadwoodOf } from '../../authoring';
import type { Feat } from '../../authoring';
import { pointsOfKnock } from './scoring';
import type { Table } from './table';

function knockOf(t: Table): number {
  const { knocker } = t.vars;
  return pointsOfKnock(t.hands[knocker], t.hands[t.seatAfter(knocker)], t.options);
}

export const feats: Record<string, Feat<Table>> = {
  gins: { count: (t, seat) => t.vars.knocker === seat && deadwoodOf(t.hands[seat]) === 0 },
  undercuts: { count: (t, seat) => t.vars.knocker === t.seatAfter(seat) && knockOf(t) < 0 },
};
