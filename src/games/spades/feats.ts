import type { Feat } from '../../authoring';
import { isOnNil } from './scoring';
import type { Table } from './table';

export const feats: Record<string, Feat<Table>> = {
  'nils made': { count: isOnNil },
};
