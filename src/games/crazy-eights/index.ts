import { defineGame } from '../../authoring';
import type { Feat } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { rules, table } from './rules';
import type { Table } from './rules';

const feats: Record<string, Feat<Table>> = {
  'best round': { best: (t, seat) => t.points[seat] || undefined },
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
