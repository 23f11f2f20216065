import type { Policy, Strategy } from '../../../authoring';
import type { Table } from '../rules';
import { appraise, hard } from './hard';
import { explain } from './hints';
import { normal } from './normal';

const easy: Policy<Table> = (t, moves) => {
  if (t.phase === 'betting') return moves.of('bet', 1);
  if (t.phase === 'insuring') return moves.of('decline');
  return moves.of(t.vars.totals[t.vars.box] < 17 ? 'hit' : 'stand');
};

export const strategy: Strategy<Table> = {
  easy,
  normal,
  hard,
  explain,
  review: { unit: 'chip', unpriced: ['bet'], evaluate: (t, seat) => t.points[seat], appraise },
};
