import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { instructions } from './instructions';
import { rules } from './rules';
import { table } from './table';

export default defineGame(table, {
  id: 'spades',
  title: 'Spades',
  summary: 'Promise tricks with a partner, and take just that many.',
  names: ['West', 'North', 'East'],
  ...rules,
  display,
  instructions,
  strategy,
});
