import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { feats } from './feats';
import { guide, instructions } from './instructions';
import { rules } from './rules';
import { table } from './table';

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
