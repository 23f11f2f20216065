import { defineGame } from '../../authoring';
import type { Feat } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { isOnNil, rules, table } from './rules';
import type { Table } from './rules';

const feats: Record<string, Feat<Table>> = {
  'nils made': { count: isOnNil },
};

export default defineGame(table, {
  id: 'spades',
  title: 'Spades',
  summary: 'Promise tricks with a partner, and take just that many.',
  menu: { group: 'Tricks', picture: 'JS QS KS AS' },
  names: ['West', 'North', 'East'],
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy,
});
