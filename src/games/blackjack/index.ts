import { defineGame } from '../../authoring';
import type { Feat } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { hasBlackjack, rules, table } from './rules';
import type { Table } from './rules';

const feats: Record<string, Feat<Table>> = {
  blackjacks: { count: hasBlackjack },
  'most chips': { best: (t, seat) => t.scores[seat] },
};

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
