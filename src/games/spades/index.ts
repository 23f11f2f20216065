import { defineGame } from '../../authoring';
import type { Feat } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { NIL, bagsOf, contractOf, isOnNil, rules, shortfallOf, table } from './rules';
import type { Table } from './rules';

const feats: Record<string, Feat<Table>> = {
  'nils made': {
    count: isOnNil,
    of: (t, seat) => t.vars.bids[seat] === NIL,
    says: '{You} make{s} the nil',
  },
  'bids made': {
    count: (t, seat) => contractOf(t, seat) > 0 && shortfallOf(t, seat) === 0,
    of: (t, seat) => contractOf(t, seat) > 0,
    says: '{Your} side makes its bid',
  },
  'bags a round': { average: bagsOf, says: '{Your} side takes {n:bag}' },
};

export default defineGame(table, {
  id: 'spades',
  title: 'Spades',
  summary: 'Promise tricks with a partner, and take just that many.',
  menu: { group: 'Tricks', picture: 'JS QS KS AS' },
  names: ['West', 'North', 'East'],
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy,
});
