import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { instructions } from './instructions';
import { rules } from './rules';
import { table } from './table';

export default defineGame(table, {
  id: 'holdem',
  title: "Texas Hold'em",
  summary: 'No-limit poker for play money: win all the chips.',
  aliases: ['poker'],
  // A lone opponent would otherwise be "the dealer", though the button goes round.
  names: ['Robin'],
  ...rules,
  display,
  instructions,
  strategy,
  simulation: {
    rules: { refill: true, rise: 0 },
    rate: { name: 'bigBlindsPer100Hands', of: (chips, { blind }) => (100 * chips) / blind },
  },
});
