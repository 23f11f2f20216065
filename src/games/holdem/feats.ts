import { pokerHand, seatsInHand } from '../../authoring';
import type { Feat, Seat } from '../../authoring';
import { FULL_BOARD, cardsFor } from './table';
import type { Table } from './table';

function bestHand(t: Table, seat: Seat): number | undefined {
  const isWhole = t.board.size === FULL_BOARD && seatsInHand(t).includes(seat);
  return isWhole ? pokerHand(cardsFor(t, seat)).value : undefined;
}

export const feats: Record<string, Feat<Table>> = {
  'best hand': { best: bestHand, text: (t, seat) => pokerHand(cardsFor(t, seat)).name },
  'most chips': { best: (t, seat) => t.scores[seat] },
};
