import { NO_SEAT, defineGame, sameTeam } from '../../authoring';
import type { Feat, Seat } from '../../authoring';
import { strategy } from './bots';
import { display } from './display';
import { guide, instructions } from './instructions';
import { outcomeOf, rules, sideTricks, table } from './rules';
import type { Table } from './rules';

const madeTrumps = (t: Table, seat: Seat): boolean => t.vars.maker === seat;
const defended = (t: Table, seat: Seat): boolean =>
  t.vars.maker !== NO_SEAT && !sameTeam(t, t.vars.maker, seat);

const feats: Record<string, Feat<Table>> = {
  'calls made': {
    count: (t, seat) => madeTrumps(t, seat) && outcomeOf(t) !== 'euchre',
    of: madeTrumps,
    says: '{You} call{s} and make{s} it',
  },
  'times euchred': {
    count: (t, seat) => defended(t, t.seatAfter(seat)) && outcomeOf(t) === 'euchre',
    says: '{Your} side is euchred',
  },
  euchres: {
    count: (t, seat) => defended(t, seat) && outcomeOf(t) === 'euchre',
    says: '{Your} side euchres the makers',
  },
  marches: {
    count: (t, seat) => madeTrumps(t, seat) && outcomeOf(t) === 'march',
    says: '{Your} call takes all five tricks',
  },
  'lone marches': {
    count: (t, seat) => madeTrumps(t, seat) && outcomeOf(t) === 'loneMarch',
    says: '{You} take{s} all five alone',
  },
  'tricks a round': { average: sideTricks, says: '{Your} side takes {n:trick}' },
};

export default defineGame(table, {
  id: 'euchre',
  title: 'Euchre',
  summary: 'Make trumps with a partner, and take three tricks of five.',
  menu: { group: 'Tricks', picture: 'JH JD AH KH' },
  names: ['West', 'North', 'East'],
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy,
});
