import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { refusesDeck, rules, table } from './rules';

export default defineGame(table, {
  id: 'freecell',
  title: 'FreeCell',
  summary: 'Solitaire with every card in view. Almost every deal can be won.',
  version: 2,
  menu: { group: 'Patience', picture: 'AC AD AS AH' },
  ...rules,
  refusesDeck,
  display,
  instructions,
  guide,
  strategy,
});
