import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { feats } from './feats';
import { guide, instructions } from './instructions';
import { rules } from './rules';
import { table } from './table';

export default defineGame(table, {
  id: 'crazy-eights',
  title: 'Crazy Eights',
  summary: 'Match the suit or the rank, and be first to run out of cards.',
  menu: { group: 'Quick games', picture: '8C 8D 8S 8H' },
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy,
});
