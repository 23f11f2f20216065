import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { rules, table } from './rules';

export default defineGame(table, {
  id: 'forty-thieves',
  title: 'Forty Thieves',
  summary: 'Two packs, built in suit a card at a time. Hard to win.',
  menu: { group: 'Patience', picture: '9H 8H 7H 6H' },
  aliases: ['forty'],
  ...rules,
  display,
  instructions,
  guide,
  strategy,
});
