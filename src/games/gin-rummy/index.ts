import { defineGame } from '../../authoring';
import { display } from './display';
import { instructions } from './instructions';
import { rules, table } from './rules';
import { strategy } from './strategy';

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
