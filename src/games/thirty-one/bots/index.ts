import { NO_SEAT } from '../../../authoring';
import type { Policy, Strategy } from '../../../authoring';
import { worthAt } from '../rules';
import type { Table } from '../rules';
import { hard } from './hard';
import { explain } from './hints';
import {
  NO_CAUTION,
  SAFE_KNOCK,
  bestDiscard,
  byWorth,
  normal,
  pickOrStand,
  ratingWith,
} from './normal';

const easy: Policy<Table> = (t, moves) => {
  if (t.phase === 'discarding') return bestDiscard(t, moves, byWorth, NO_CAUTION);
  const worth = worthAt(t, t.seat);
  if (worth >= SAFE_KNOCK && t.vars.knocker === NO_SEAT) return moves.of('knock');
  return ratingWith(t, t.discard.top, byWorth) > worth ? moves.of('hit') : pickOrStand(t, moves);
};

export const strategy: Strategy<Table> = {
  easy,
  normal,
  hard,
  explain,
  review: { unit: 'life/lives' },
};
