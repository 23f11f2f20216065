import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { instructions } from './instructions';
import { rules } from './rules';
import { table } from './table';

export default defineGame(table, {
  id: 'klondike',
  title: 'Klondike',
  summary: 'The classic solitaire: uncover the cards, and send each suit home.',
  aliases: ['solitaire'],
  ...rules,
  display,
  instructions,
  strategy,
});
