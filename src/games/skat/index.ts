import { SUITS, defineGame, simplePlay } from '../../authoring';
import type { Card, Feat, Policy, Seat, Suit } from '../../authoring';
import { display, runOfJacks } from './display';
import { guide, instructions } from './instructions';
import { BASES, RANKINGS, bidAbove, rankingAt, reckon, rules, table } from './rules';
import type { Seen, Table } from './rules';

const trumpsIn = (t: Seen, suit: Suit): number => t.hand.count(RANKINGS[suit].cardsOf(suit));

/** The most that a beginner bids: the suit's value, by the jacks in the hand. */
function limitIn(t: Seen, suit: Suit): number {
  return trumpsIn(t, suit) >= 6 ? BASES[suit] * (runOfJacks(t.hand) + 1) : 0;
}

/** The lowest two cards of the shortest suits, with trumps last of all. */
function shortestSuited(t: Seen, trumps: Suit): Card[] {
  const ranking = RANKINGS[trumps];
  const length = (card: Card): number =>
    ranking.isTrump(card) ? t.hand.size : t.hand.count(ranking.cardsOf(ranking.suitOf(card)));
  const byHeight = (a: Card, b: Card): number => ranking.heightOf(a) - ranking.heightOf(b) || a - b;
  return [...t.hand].sort((a, b) => length(a) - length(b) || byHeight(a, b)).slice(0, 2);
}

/** A fair beginner. It is the yardstick for the other levels, so it is never tuned. */
const easy: Policy<Table> = (t, moves) => {
  if (t.phase === 'playing')
    return moves.of('play', simplePlay(t, rankingAt(t), moves.cards('play')));
  const [suit] = SUITS.toSorted((a, b) => trumpsIn(t, b) - trumpsIn(t, a) || BASES[b] - BASES[a]);
  if (t.phase === 'taking') return moves.of('take');
  if (t.phase === 'discarding') return moves.ofCards('discard', shortestSuited(t, suit));
  if (t.phase === 'declaring') return moves.of('declare', suit);
  const bid = t.phase === 'answering' ? t.vars.bid : bidAbove(t.vars.bid);
  if (bid > limitIn(t, suit)) return moves.of('pass');
  return t.phase === 'answering' ? moves.of('yes') : moves.of('bid', bid);
};

const declared = (t: Table, seat: Seat): boolean => t.vars.declarer === seat;

const feats: Record<string, Feat<Table>> = {
  'games made': {
    count: (t, seat) => declared(t, seat) && t.points[seat] > 0,
    of: declared,
    says: '{You} declare{s} and win{s}',
  },
  'games lost': {
    count: (t, seat) => declared(t, seat) && t.points[seat] < 0,
    says: '{You} declare{s} and lose{s}',
  },
  'card points as declarer': {
    average: (t, seat) => (declared(t, seat) && !t.vars.isNull ? reckon(t).taken : undefined),
    says: '{You} take{s} {n:card point}',
  },
};

export default defineGame(table, {
  id: 'skat',
  title: 'Skat',
  summary: 'Bid for the right to play alone against two, and take 61 points.',
  menu: { group: 'Tricks', picture: 'JC JS JH JD' },
  ...rules,
  display,
  feats,
  instructions,
  guide,
  // Left to its habits, the free opponent never dares to declare.
  strategy: { easy, policy: easy },
});
