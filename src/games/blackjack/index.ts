import { defineGame } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { feats } from './feats';
import { guide, instructions } from './instructions';
import { rules } from './rules';
import { table } from './table';

export default defineGame(table, {
  id: 'blackjack',
  title: 'Blackjack',
  summary: 'Bet, and get closer to 21 than the dealer.',
  menu: { group: 'Casino', picture: 'AS JH' },
  aliases: ['21'],
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy,
  simulation: {
    rules: { 'flat-bets': true },
    measures: { houseEdge: (t) => -t.points[0] / t.lasting.lastBet },
  },
});
