import type { Policy } from '../../../authoring';
import { bestKnock } from '../scoring';
import type { Table } from '../table';
import { isWorthTaking, soundDiscard, unseenBy } from './heuristics';

/** Keeps the cards that may yet meld, and knocks as soon as it can. */
export const normal: Policy<Table> = (t, moves) => {
  const hand = t.hand.toSet();
  if (moves.can('knock')) return moves.of('knock', bestKnock(t));
  if (moves.can('discard')) {
    return moves.of('discard', soundDiscard(hand, t.vars.taken, unseenBy(t), t.vars.turns));
  }
  if (moves.can('hit') && isWorthTaking(hand, t.discard.top)) return moves.of('hit');
  return moves.of(moves.can('pick') ? 'pick' : 'pass');
};
