import { defineGame } from '../../authoring';
import type { Feat, Move, Policy } from '../../authoring';
import { display } from './display';
import { guide, instructions } from './instructions';
import { pack, rules, table } from './rules';
import type { Table } from './rules';

/** Leads all of its lowest rank, follows with the lowest that will do, and gives its lowest back. */
const easy: Policy<Table> = (t, moves) => {
  if (t.phase === 'giving') return moves.of('give', pack.sorted(t.hand, { by: 'rank' })[0]);
  const height = (move: Move): number => pack.heightOf(moves.cardsOf(move)[0]);
  const size = (move: Move): number => moves.cardsOf(move).length;
  const plays = moves.list().filter((move) => moves.commandOf(move) === 'play');
  return plays.sort((a, b) => height(a) - height(b) || size(b) - size(a))[0] ?? moves.of('pass');
};

const feats: Record<string, Feat<Table>> = {
  'times first': {
    count: (t, seat) => t.lasting.president === seat,
    of: () => true,
    says: '{You} go{es} out first',
  },
  'times last': {
    count: (t, seat) => t.lasting.last === seat,
    of: () => true,
    says: '{You} come{s} last',
  },
};

export default defineGame(table, {
  id: 'president',
  title: 'President',
  summary: 'Beat the last play with higher cards, and be first to run out.',
  menu: { group: 'Shedding', picture: '2C 2D 2S 2H' },
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy: { easy },
});
