import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { rules, table } from './rules';

export default defineGame(table, {
  id: 'spider',
  title: 'Spider',
  summary: 'Solitaire with two packs: build eight runs from king to ace.',
  menu: { group: 'Patience', picture: 'KS QS JS 10S 9S' },
  ...rules,
  display,
  instructions,
  guide,
  strategy,
});
