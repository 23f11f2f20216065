import type { Feat } from '../../authoring';
import { ALL_POINTS, pointsIn } from './scoring';
import type { Table } from './table';

export const feats: Record<string, Feat<Table>> = {
  moons: { count: (t, seat) => pointsIn(t.won[seat]) === ALL_POINTS },
};
