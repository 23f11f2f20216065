import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { feats } from './feats';
import { guide, instructions } from './instructions';
import { rules } from './rules';
import { table } from './table';

export default defineGame(table, {
  id: 'cribbage',
  title: 'Cribbage',
  summary: 'Count fifteens, pairs and runs, and peg out first.',
  menu: { group: 'For two', picture: '5C 5D 5S JH 5H' },
  aliases: ['crib'],
  names: ['Robin'],
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy,
});
