import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { rules, table } from './rules';

export default defineGame(table, {
  id: 'tripeaks',
  title: 'TriPeaks',
  summary: 'Clear three peaks, a rank up or down at a time.',
  menu: { group: 'Patience', picture: '7C 8H 9S 8D' },
  aliases: ['tri-peaks'],
  ...rules,
  display,
  instructions,
  guide,
  strategy,
});
