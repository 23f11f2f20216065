import { ACE, CardSet, NO_TRUMPS, SUITS, defineGame, sameTeam, simplePlay } from '../../authoring';
import type { Card, Feat, Policy, Seat, Suit } from '../../authoring';
import { display } from './display';
import { guide, instructions } from './instructions';
import { RUNS, meldOf } from './melds';
import {
  BIDS,
  bidding,
  rankingAt,
  rules,
  pointsTaken,
  shortfallOf,
  sideMeld,
  table,
} from './rules';
import type { Seen, Table } from './rules';

const { nextBid } = bidding;
const lengthIn = (t: Seen, suit: Suit): number => t.hand.count(CardSet.suit(suit));

/** A fair beginner. It is the yardstick for the other levels, so it is never tuned. */
const easy: Policy<Table> = (t, moves) => {
  const ranking = rankingAt(t);
  if (t.phase === 'playing') return moves.of('play', simplePlay(t, ranking, moves.cards('play')));
  const merit = (suit: Suit): number => 2 * meldOf(t.hand, suit) + lengthIn(t, suit);
  const [suit] = SUITS.toSorted((a, b) => merit(b) - merit(a));
  if (t.phase === 'naming') return moves.of('trumps', suit);
  if (t.phase === 'bidding') {
    const isWorthIt = nextBid(t) <= meldOf(t.hand, suit) + 150 && moves.can('bid');
    return isWorthIt ? moves.of('bid', nextBid(t)) : moves.of('pass');
  }
  const height = (card: Card): number => ranking.heightOf(card) + 10 * +ranking.isTrump(card);
  const rising = [...t.hand].sort((a, b) => height(a) - height(b) || a - b);
  return moves.ofCards('give', t.phase === 'giving' ? rising.slice(-4) : rising.slice(0, 4));
};

type Measure = (t: Seen) => number;

/** Until the play, a measure of the hand with the named trumps, or with those that suit it best. */
function ofHand(measure: (t: Seen, trumps: Suit) => number): Measure {
  return (t) => {
    if (t.vars.tricks + t.trick.size > 0) return 0;
    if (t.vars.trumps !== NO_TRUMPS) return measure(t, t.vars.trumps);
    return SUITS.reduce((most, suit) => Math.max(most, measure(t, suit)), 0);
  };
}

const isBidder = (t: Seen, seat: Seat): boolean => sameTeam(t, seat, t.vars.bidder);
const meld = ofHand((t, trumps) => meldOf(t.hand, trumps) / 10);
const needed: Measure = (t) => (t.phase === 'playing' ? Math.max(0, shortfallOf(t) / 10) : 0);

/** Points are counted in tens. */
const features: Record<string, Measure> = {
  meld,
  trumps: ofHand(lengthIn),
  'cards of a run': ofHand((t, trumps) => RUNS[trumps].cards.filter((c) => t.hand.has(c)).length),
  'suits with an ace': ofHand((t) => t.hand.toSet().and(CardSet.rank(ACE)).size),
  'suits held': ofHand((t) => SUITS.filter((suit) => t.hand.hasAny(CardSet.suit(suit))).length),
  'meld less raises': (t) => (t.phase === 'bidding' ? meld(t) - (nextBid(t) - BIDS.min) / 10 : 0),
  'bidders need': (t) => (isBidder(t, t.seat) ? needed(t) : -needed(t)),
  ahead: (t) => (pointsTaken(t, t.seat) - pointsTaken(t, t.seatAfter(t.seat))) / 10,
};

const feats: Record<string, Feat<Table>> = {
  'bids made': {
    count: (t, seat) => isBidder(t, seat) && t.points[seat] > 0,
    of: isBidder,
    says: '{Your} side makes the bid',
  },
  'meld a round': { average: sideMeld, says: '{Your} side melds {n}' },
  'points in tricks a round': { average: pointsTaken, says: '{Your} side takes {n} in tricks' },
  'highest meld': { best: (t, seat) => t.vars.meld[seat] || undefined },
};

export default defineGame(table, {
  id: 'pinochle',
  title: 'Pinochle',
  summary: 'Bid with a partner, show your melds, and take the rest in tricks.',
  menu: { group: 'Tricks', picture: 'QS JD QS JD' },
  names: ['West', 'North', 'East'],
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy: { easy, features },
});
