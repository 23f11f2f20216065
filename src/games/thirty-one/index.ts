import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { instructions } from './instructions';
import { rules } from './rules';
import { table } from './table';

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
