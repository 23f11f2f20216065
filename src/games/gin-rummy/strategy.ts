import type { Policy, Strategy } from '../../authoring';
import { easy } from './easy';
import { wouldMeld } from './prospects';
import { bestDiscard } from './rules';
import type { Table } from './rules';

const normal: Policy<Table> = (t, moves) => {
  if (t.phase === 'discarding') {
    return moves.of(moves.can('knock') ? 'knock' : 'discard', bestDiscard(t));
  }
  if (moves.can('hit') && wouldMeld(t.hand.toSet(), t.discard.top)) return moves.of('hit');
  return moves.of(moves.can('pick') ? 'pick' : 'pass');
};

export const strategy: Strategy<Table> = { easy, normal, policy: normal };
