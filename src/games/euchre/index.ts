import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { instructions } from './instructions';
import { rules } from './rules';
import { table } from './table';

export default defineGame(table, {
  id: 'euchre',
  title: 'Euchre',
  summary: 'Make trumps with a partner, and take three tricks of five.',
  names: ['West', 'North', 'East'],
  ...rules,
  display,
  instructions,
  strategy,
});
