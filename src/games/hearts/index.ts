import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { feats } from './feats';
import { guide, instructions } from './instructions';
import { rules } from './rules';
import { table } from './table';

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
