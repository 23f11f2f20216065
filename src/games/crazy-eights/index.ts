import { defineGame } from '../../authoring';
import type { Feat } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { costOf, rules, table } from './rules';
import type { Table } from './rules';

const feats: Record<string, Feat<Table>> = {
  'best round': { best: (t, seat) => t.points[seat] || undefined },
  'times out first': {
    count: (t, seat) => t.hands[seat].size === 0,
    of: () => true,
    says: '{You} go{es} out first',
  },
  'points left in hand': {
    average: (t, seat) => t.hands[seat].sum(costOf),
    says: '{You} {are|is} left with {n:point}',
  },
};

export default defineGame(table, {
  id: 'crazy-eights',
  title: 'Crazy Eights',
  summary: 'Match the suit or the rank, and be first to run out of cards.',
  menu: { group: 'Shedding', picture: '8C 8D 8S 8H' },
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy,
});
