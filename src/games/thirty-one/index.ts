import { defineGame } from '../../authoring';
import type { Feat } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { rules, table, worthAt } from './rules';
import type { Table } from './rules';

const feats: Record<string, Feat<Table>> = {
  'thirty-ones': {
    count: (t, seat) => !t.out[seat] && worthAt(t, seat) === 31,
    says: '{You} make{s} 31',
  },
  'lives lost': { count: (t, seat) => Math.max(0, -t.points[seat]), says: '{You} lose{s} a life' },
};

export default defineGame(table, {
  id: 'thirty-one',
  title: 'Thirty-One',
  summary: 'Collect one suit, and knock before the others do.',
  menu: { group: 'Quick games', picture: 'AH KH 10H' },
  aliases: ['31'],
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy,
});
