import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { instructions } from './instructions';
import { rules } from './rules';
import { table } from './table';

export default defineGame(table, {
  id: 'spider',
  title: 'Spider',
  summary: 'Solitaire with two packs: build eight runs from king to ace.',
  ...rules,
  display,
  instructions,
  strategy,
});
