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

/** What the house has won in this round, as a share of the first bets. */
function houseEdge(t: Table): number {
  let won = 0;
  let staked = 0;
  for (let seat = 0; seat < t.seats; seat++) {
    won -= t.points[seat];
    if (t.vars.boxesOf[seat] > 0) staked += t.lasting.lastBetOf[seat];
  }
  return won / staked;
}

export default defineGame(table, {
  id: 'blackjack',
  title: 'Blackjack',
  summary: 'Bet, and get closer to 21 than the dealer.',
  menu: { group: 'Casino', picture: 'AS JH' },
  aliases: ['21'],
  names: ['Robin'],
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy,
  simulation: {
    rules: { 'flat-bets': true },
    measures: { houseEdge },
  },
});
