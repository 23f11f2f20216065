import { CardSet, RANKS, card, defineGame, rankOf } from '../../authoring';
import type { Card, Feat, Move, Policy, ReadonlyPile } from '../../authoring';
import { display } from './display';
import { guide, instructions } from './instructions';
import { WILD, canastasOf, isCanasta, isFrozen, pointsOf, rules, table } from './rules';
import { wentOutConcealed } from './rules';
import type { Seen, Table } from './rules';

const BLACK_THREES = CardSet.of(card('3C'), card('3S'));
const OF_RANK = RANKS.map(CardSet.rank);
const heldOf = (t: Seen, card: Card): number => t.hand.count(CardSet.rank(rankOf(card)));

/** Takes the discards and melds whenever it can, and discards a black three, else its lowest single card. */
const easy: Policy<Table> = (t, moves) => {
  if (t.phase === 'drawing')
    return moves.can('take') ? moves.ofCards('take', []) : moves.of('pick');
  const merit = (move: Move): number => {
    if (moves.commandOf(move) !== 'discard') return 100 + moves.cardsOf(move).length;
    const card = moves.argumentOf(move);
    if (BLACK_THREES.has(card)) return 0;
    return -100 * (WILD.has(card) ? 9 : heldOf(t, card)) - pointsOf(card) - rankOf(card) / 14;
  };
  return moves.list().reduce((best, move) => (merit(move) > merit(best) ? move : best));
};

const matchesIn = (t: Seen, piles: readonly ReadonlyPile[]): number =>
  piles.reduce((sum, pile) => sum + pile.count(CardSet.rank(rankOf(t.discard.top))), 0);
const sizeIfShort = (meld: ReadonlyPile): number => (isCanasta(meld) ? 0 : meld.size);

const features = {
  canastas: (t: Seen) => canastasOf(t, t.seat).length,
  'longest meld short of one': (t: Seen) => Math.max(0, ...t.melds.of(t.seat).map(sizeIfShort)),
  'wild cards': (t: Seen) => t.hand.count(WILD),
  'ranks with a pair': (t: Seen) => OF_RANK.filter((rank) => t.hand.count(rank) > 1).length,
  frozen: (t: Seen) => Number(isFrozen(t)),
  'held of the top discard': (t: Seen) => matchesIn(t, [t.hand]),
  'seen of the top discard': (t: Seen) => matchesIn(t, [t.discard, ...t.melds.of(t.seat)]),
  'theirs of the top discard': (t: Seen) => matchesIn(t, t.melds.of(t.seat + 1)),
};

const feats: Record<string, Feat<Table>> = {
  canastas: {
    average: (t, seat) => canastasOf(t, seat).length,
    says: '{Your} side makes {n:canasta}',
  },
  'natural canastas': {
    count: (t, seat) => canastasOf(t, seat).filter((meld) => !meld.hasAny(WILD)).length,
    says: '{Your} side makes a natural canasta',
  },
  'times out': { count: (t, seat) => t.hands[seat].size === 0, says: '{You} go{es} out' },
  'concealed hands': { count: (t, seat) => seat === t.turn && wentOutConcealed(t) },
  'best round': { best: (t, seat) => (t.points[seat] > 0 ? t.points[seat] : undefined) },
};

export default defineGame(table, {
  id: 'canasta',
  title: 'Canasta',
  summary: 'Meld with a partner, win the discards, and build sets of seven.',
  menu: { group: 'Rummy', picture: 'KH KS KD 2C JK' },
  names: (seats) => (seats === 4 ? ['West', 'North', 'East'] : ['North']),
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy: { easy, features },
});
