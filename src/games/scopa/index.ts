import { defineGame, sameTeam } from '../../authoring';
import type { Feat, Move, Policy, ReadonlyPile, Seat } from '../../authoring';
import { display } from './display';
import { guide, instructions } from './instructions';
import { CONTESTS, SEVEN_OF_COINS, pack, rules, table, wonBy } from './rules';
import type { Seen, Table } from './rules';

/** Sweeps if it can, else captures the seven of coins, else most cards, else plays its lowest. */
const easy: Policy<Table> = (t, moves) => {
  const merit = (move: Move): number => {
    const [card, taken] = [moves.argumentOf(move), moves.cardsOf(move)];
    if (taken.length === 0) return -pack.rankOf(card);
    const sweeps = taken.length === t.middle.size;
    const winsSeven = [card, ...taken].includes(SEVEN_OF_COINS);
    return 100 * Number(sweeps) + 20 * Number(winsSeven) + taken.length;
  };
  return moves.list().reduce((best, move) => (merit(move) > merit(best) ? move : best));
};

/** How many cards of a rank the seat has not seen. */
function unseenOf(t: Seen, rank: number): number {
  const copies = (pile: ReadonlyPile): number => pile.count(OF_RANK[rank]);
  return [t.hand, t.middle, ...t.won].reduce((left, pile) => left - copies(pile), 4);
}

const OF_RANK = [0, ...pack.ranks].map((rank) => pack.ofRank(rank));
const totalOf = (t: Seen): number => t.middle.sum(pack.rankOf);

const features = {
  total: totalOf,
  'cards that would sweep': (t: Seen) =>
    totalOf(t) in OF_RANK && t.middle.size > 0 ? unseenOf(t, totalOf(t)) : 0,
  'cards that would match': (t: Seen) => t.middle.sum((card) => unseenOf(t, pack.rankOf(card))),
};

function wins(contest: string): Feat<Table> {
  const count = (t: Table, seat: Seat): boolean => {
    const [own, ...others] = [seat, ...t.seatsIn().filter((each) => !sameTeam(t, each, seat))].map(
      (each) => CONTESTS[contest](wonBy(t, each)),
    );
    return others.every((other) => own > other);
  };
  return { count, of: () => true, says: `{You} win{s} ${contest}` };
}

const feats: Record<string, Feat<Table>> = {
  sweeps: { count: (t, seat) => t.vars.sweeps[seat], says: '{You} make{s} {n:sweep}' },
  'sevens of coins': wins('the seven of coins'),
  'most coins': wins('most coins'),
  'most cards': wins('most cards'),
  'best primes': wins('the best prime'),
};

export default defineGame(table, {
  id: 'scopa',
  title: 'Scopa',
  summary: 'Capture cards that add up to yours, and sweep the table.',
  menu: { group: 'Adding up', picture: '7D NC KS AB' },
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy: { easy, features },
});
