import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { instructions } from './instructions';
import { rules } from './rules';
import { table } from './table';

export default defineGame(table, {
  id: 'gin-rummy',
  title: 'Gin Rummy',
  summary: 'Make sets and runs, and knock with little left over.',
  aliases: ['gin'],
  ...rules,
  display,
  instructions,
  strategy,
});
