import type { Policy } from '../../../authoring';
import { worthAt } from '../scoring';
import { NOBODY } from '../table';
import type { Table } from '../table';
import {
  NO_CAUTION,
  SAFE_KNOCK,
  bestDiscard,
  byWorth,
  pickOrStand,
  ratingWith,
} from './heuristics';

export const easy: Policy<Table> = (t, moves) => {
  if (t.phase === 'discarding') return bestDiscard(t, moves, byWorth, NO_CAUTION);
  const worth = worthAt(t, t.seat);
  if (worth >= SAFE_KNOCK && t.vars.knocker === NOBODY) return moves.of('knock');
  return ratingWith(t, t.discard.top, byWorth) > worth ? moves.of('hit') : pickOrStand(t, moves);
};
