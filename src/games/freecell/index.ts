import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { format, refusesDeck, withSolversMoves } from './format';
import { guide, instructions } from './instructions';
import { rules, table } from './rules';

export default defineGame(table, {
  id: 'freecell',
  title: 'FreeCell',
  summary: 'Solitaire with every card in view. Almost every deal can be won.',
  version: 2,
  menu: { group: 'Patience', picture: 'AC AD AS AH' },
  ...rules,
  commands: { ...rules.commands, move: withSolversMoves(rules.commands.move) },
  format,
  refusesDeck,
  display,
  instructions,
  guide,
  strategy,
});
