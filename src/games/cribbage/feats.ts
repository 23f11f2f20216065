import { cardText } from '../../authoring';
import type { Feat, Seat } from '../../authoring';
import { byRank } from './combinations';
import { cardsText, skunkOf } from './narration';
import { pointsOfShow } from './scoring';
import { cardsPlayedBy } from './table';
import type { Table } from './table';

function pointsOfHand(t: Table, seat: Seat): number | undefined {
  const wasCounted = t.vars.shown > (seat === t.dealer.seat ? 1 : 0);
  return wasCounted ? pointsOfShow(cardsPlayedBy(t, seat), t.starter.top, false) : undefined;
}

function describeHand(t: Table, seat: Seat): string {
  const cards = cardsText(byRank(cardsPlayedBy(t, seat)));
  return `${pointsOfHand(t, seat)} (${cards} with ${cardText(t.starter.top)})`;
}

export const feats: Record<string, Feat<Table>> = {
  'best hand': { best: pointsOfHand, text: describeHand },
  skunks: { count: (t, seat) => skunkOf(t) !== undefined && t.leaders().includes(seat) },
};
