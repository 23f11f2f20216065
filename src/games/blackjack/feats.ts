import type { Feat } from '../../authoring';
import { hasBlackjack } from './table';
import type { Table } from './table';

export const feats: Record<string, Feat<Table>> = {
  blackjacks: { count: hasBlackjack },
  'most chips': { best: (t, seat) => t.scores[seat] },
};
