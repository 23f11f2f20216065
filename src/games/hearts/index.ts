import { defineGame } from '../../authoring';
import type { Feat } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { ALL_POINTS, pointsIn, rules, table } from './rules';
import type { Table } from './rules';

const feats: Record<string, Feat<Table>> = {
  moons: { count: (t, seat) => pointsIn(t.won[seat]) === ALL_POINTS },
};

export default defineGame(table, {
  id: 'hearts',
  title: 'Hearts',
  summary: 'Dodge the hearts and the queen of spades, or take them all.',
  menu: { group: 'Tricks', picture: '2H JH AH QS' },
  names: ['West', 'North', 'East'],
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy,
});
