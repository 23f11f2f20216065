import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { feats } from './feats';
import { guide, instructions } from './instructions';
import { rules } from './rules';
import { table } from './table';

export default defineGame(table, {
  id: 'thirty-one',
  title: 'Thirty-One',
  summary: 'Collect one suit, and knock before the others do.',
  menu: { group: 'Quick games', picture: 'AH KH 10H' },
  aliases: ['31'],
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy,
});
