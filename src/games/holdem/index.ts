import { defineGame, pokerHand, seatsInHand } from '../../authoring';
import type { Feat, Seat } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { format } from './phh';
import { withRecords } from './phh/position';
import { FULL_BOARD, cardsFor, rules, table } from './rules';
import type { Table } from './rules';

function bestHand(t: Table, seat: Seat): number | undefined {
  const isWhole = t.board.size === FULL_BOARD && seatsInHand(t).includes(seat);
  return isWhole ? pokerHand(cardsFor(t, seat)).value : undefined;
}

const wasDealtIn = (t: Table, seat: Seat): boolean => !t.out[seat] || t.vars.staked[seat] > 0;

function stakedFreely(t: Table, seat: Seat): boolean {
  const { staked, antes, blinds } = t.vars;
  return staked[seat] > antes[seat] + blinds[seat];
}

function bigBlindsPer100(t: Table, seat: Seat): number | undefined {
  return wasDealtIn(t, seat) ? (100 * t.points[seat]) / t.vars.blind : undefined;
}

const feats: Record<string, Feat<Table>> = {
  'hands played': { count: stakedFreely, of: wasDealtIn },
  'big blinds per 100': { average: bigBlindsPer100 },
  'best hand': { best: bestHand, text: (t, seat) => pokerHand(cardsFor(t, seat)).name },
  'most chips': { best: (t, seat) => t.scores[seat] },
};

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
  commands: withRecords(rules.commands),
  format,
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
