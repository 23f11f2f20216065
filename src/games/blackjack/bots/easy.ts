import type { Policy } from '../../../authoring';
import type { Table } from '../table';

export const easy: Policy<Table> = (t, moves) => {
  if (t.phase === 'betting') return moves.of('bet', 1);
  if (t.phase === 'insuring') return moves.of('decline');
  return moves.of(t.vars.totals[t.vars.box] < 17 ? 'hit' : 'stand');
};
