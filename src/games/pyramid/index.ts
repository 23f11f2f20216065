import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { rules, table } from './rules';

export default defineGame(table, {
  id: 'pyramid',
  title: 'Pyramid',
  summary: 'Take the pyramid apart, in pairs that make 13.',
  menu: { group: 'Patience', picture: '4C 9S KH' },
  ...rules,
  display,
  instructions,
  guide,
  strategy,
});
