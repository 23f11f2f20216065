import type { Feat } from '../../authoring';
import { worthAt } from './scoring';
import type { Table } from './table';

export const feats: Record<string, Feat<Table>> = {
  'thirty-ones': { count: (t, seat) => !t.out[seat] && worthAt(t, seat) === 31 },
};
