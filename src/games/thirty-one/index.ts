import { defineGame } from '../../authoring';
import { display } from './display';
import { instructions } from './instructions';
import { rules, table } from './rules';
import { strategy } from './strategy';

export default defineGame(table, {
  id: 'thirty-one',
  title: 'Thirty-One',
  summary: 'Collect one suit, and knock before the others do.',
  aliases: ['31'],
  ...rules,
  display,
  instructions,
  strategy,
});
