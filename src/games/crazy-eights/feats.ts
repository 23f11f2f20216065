import type { Feat } from '../../authoring';
import type { Table } from './table';

export const feats: Record<string, Feat<Table>> = {
  'best round': { best: (t, seat) => t.points[seat] || undefined },
};
