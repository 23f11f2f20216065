import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { instructions } from './instructions';
import { rules } from './rules';
import { table } from './table';

export default defineGame(table, {
  id: 'freecell',
  title: 'FreeCell',
  summary: 'Solitaire with every card in view. Almost every deal can be won.',
  ...rules,
  display,
  instructions,
  strategy,
});
