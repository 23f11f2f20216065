import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { rules } from './rules';
import { table } from './table';

export default defineGame(table, {
  id: 'go-fish',
  title: 'Go Fish',
  summary: 'Ask the others for cards, and collect all four of a rank.',
  menu: { group: 'Quick games', picture: '7C 7D 7S 7H' },
  // Even a lone opponent is asked by name.
  names: ['Robin'],
  ...rules,
  display,
  instructions,
  guide,
  strategy,
});
