import { CardSet, HEARTS, defineGame } from '../../authoring';
import type { Feat } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { ALL_POINTS, QUEEN_OF_SPADES, pointsIn, rules, table } from './rules';
import type { Table } from './rules';

const feats: Record<string, Feat<Table>> = {
  moons: {
    count: (t, seat) => pointsIn(t.won[seat]) === ALL_POINTS,
    says: '{You} shoot{s} the moon',
  },
  'queens taken': {
    count: (t, seat) => t.won[seat].has(QUEEN_OF_SPADES),
    of: () => true,
    says: '{You} take{s} the queen',
  },
  'hearts a round': {
    average: (t, seat) => t.won[seat].count(CardSet.suit(HEARTS)),
    says: '{You} take{s} {n:heart}',
  },
};

export default defineGame(table, {
  id: 'hearts',
  title: 'Hearts',
  summary: 'Dodge the hearts and the queen of spades, or take them all.',
  menu: { group: 'Tricks', picture: '2H JH AH QS' },
  names: (seats) => ({ 3: ['West', 'East'], 4: ['West', 'North', 'East'] })[seats] ?? [],
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy,
});
