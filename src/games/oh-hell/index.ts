import { ACE, CardSet, SUITS, defineGame, highRankOf, rankOf, suitOf } from '../../authoring';
import type { Card, Feat, Policy } from '../../authoring';
import { display } from './display';
import { guide, instructions } from './instructions';
import { needs, rules, table, unbid } from './rules';
import type { Seen, Table } from './rules';

/** A fair beginner. It is the yardstick for the other levels, so it is never tuned. */
const easy: Policy<Table> = (t, moves) => {
  const isTrump = (card: Card): boolean => suitOf(card) === t.vars.trumps;
  if (t.phase === 'playing') {
    const sign = needs(t, t.seat) > 0 ? 1 : -1;
    const height = (card: Card): number => highRankOf(card) + 13 * Number(isTrump(card));
    const card = moves.cards('play').best((each) => sign * height(each));
    return moves.of('play', card);
  }
  const bid = t.hand.sum((card) => +(rankOf(card) === ACE || (isTrump(card) && rankOf(card) > 9)));
  // A dealer who may not make that bid makes the one below, or else 1.
  return moves.of('bid', moves.can('bid', bid) ? bid : Math.abs(bid - 1));
};

const ACES_AND_TRUMPS = SUITS.map((suit) => CardSet.suit(suit).or(CardSet.rank(ACE)));

/** The last two mean the same in a hand of any size. */
const features = {
  'tricks unbid': unbid,
  'tricks needed': (t: Seen) => needs(t, t.seat),
  'beyond a share': (t: Seen) => needs(t, t.seat) - t.hand.size / t.seats,
  'beyond aces and trumps': (t: Seen) =>
    needs(t, t.seat) - t.hand.count(ACES_AND_TRUMPS[t.vars.trumps]),
};

const feats: Record<string, Feat<Table>> = {
  'bids made': {
    count: (t, seat) => needs(t, seat) === 0,
    of: () => true,
    says: '{You} make{s} the bid',
  },
  'tricks a round': {
    average: (t, seat) => t.vars.tricksWon[seat],
    says: '{You} take{s} {n:trick}',
  },
  'highest bid made': { best: (t, seat) => (needs(t, seat) === 0 ? t.vars.bids[seat] : undefined) },
};

export default defineGame(table, {
  id: 'oh-hell',
  title: 'Oh Hell',
  summary: 'Say how many tricks you will take, and take no more and no fewer.',
  aliases: ['oh-pshaw', 'blackout'],
  menu: { group: 'Tricks', picture: '2H 7S QD AC' },
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy: { easy, features },
});
