import { defineGame } from '../../authoring';
import type { Feat } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { outcomeOf, rules, table } from './rules';
import type { Table } from './rules';

const feats: Record<string, Feat<Table>> = {
  marches: { count: (t, seat) => t.vars.maker === seat && outcomeOf(t) === 'march' },
  'lone marches': { count: (t, seat) => t.vars.maker === seat && outcomeOf(t) === 'loneMarch' },
};

export default defineGame(table, {
  id: 'euchre',
  title: 'Euchre',
  summary: 'Make trumps with a partner, and take three tricks of five.',
  menu: { group: 'Tricks', picture: 'JH JD AH KH' },
  names: ['West', 'North', 'East'],
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy,
});
