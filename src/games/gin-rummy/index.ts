import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { feats } from './feats';
import { guide, instructions } from './instructions';
import { rules } from './rules';
import { table } from './table';

export default defineGame(table, {
  id: 'gin-rummy',
  title: 'Gin Rummy',
  summary: 'Make sets and runs, and knock with little left over.',
  menu: { group: 'For two', picture: '5D 6D 7D 7S 7C' },
  aliases: ['gin'],
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy,
});
