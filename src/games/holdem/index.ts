import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { feats } from './feats';
import { guide, instructions } from './instructions';
import { rules } from './rules';
import { table } from './table';

export default defineGame(table, {
  id: 'holdem',
  title: "Texas Hold'em",
  summary: 'No-limit poker for play money: win all the chips.',
  version: 2,
  menu: { group: 'Casino', picture: '10S JS QS KS AS' },
  aliases: ['poker'],
  // A lone opponent would otherwise be "the dealer", though the button goes round.
  names: ['Robin'],
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy,
  simulation: {
    rules: { refill: true, rise: 0 },
    rate: { name: 'bigBlindsPer100Hands', of: (chips, { blind }) => (100 * chips) / blind },
  },
});
