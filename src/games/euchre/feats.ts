import type { Feat } from '../../authoring';
import { outcomeOf } from './scoring';
import type { Table } from './table';

export const feats: Record<string, Feat<Table>> = {
  marches: { count: (t, seat) => t.vars.maker === seat && outcomeOf(t) === 'march' },
  'lone marches': { count: (t, seat) => t.vars.maker === seat && outcomeOf(t) === 'loneMarch' },
};
