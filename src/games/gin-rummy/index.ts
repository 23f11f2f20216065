import { deadwoodOf, defineGame } from '../../authoring';
import type { Feat } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { pointsOfKnock, rules, table } from './rules';
import type { Table } from './rules';

const feats: Record<string, Feat<Table>> = {
  gins: {
    count: (t, seat) => t.vars.knocker === seat && deadwoodOf(t.hands[seat]) === 0,
    says: '{You} go{es} gin',
  },
  undercuts: {
    count: (t, seat) => t.vars.knocker === t.seatAfter(seat) && pointsOfKnock(t) < 0,
    says: '{You} undercut{s}',
  },
  'rounds won': {
    count: (t, seat) => t.points[seat] > t.points[t.seatAfter(seat)],
    of: () => true,
    says: '{You} win{s} the round',
  },
  'average deadwood': {
    average: (t, seat) => deadwoodOf(t.hands[seat]),
    says: '{You} end{s} with {n} deadwood',
  },
};

export default defineGame(table, {
  id: 'gin-rummy',
  title: 'Gin Rummy',
  summary: 'Make sets and runs, and knock with little left over.',
  menu: { group: 'Rummy', picture: '5D 6D 7D 7S 7C' },
  aliases: ['gin'],
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy,
});
