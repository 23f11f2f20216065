import {
  CardSet,
  JOKER,
  deadwoodOf,
  defineGame,
  rankOf,
  suitOf,
  unmeldedOf,
} from '../../authoring';
import type { Card, Feat, Move, Policy } from '../../authoring';
import { display } from './display';
import { guide, instructions } from './instructions';
import { melds, pointsOf, rules, table } from './rules';
import type { Seen, Table } from './rules';

function couldPutDown(t: Seen, card: Card): boolean {
  const isMelded = melds.among(t, [...t.hand, card]).some((meld) => meld.includes(card));
  return isMelded || melds.takersOf(t, card).length > 0;
}

function areNeighbours(a: Card, b: Card): boolean {
  return a !== b && Math.abs(rankOf(a) - rankOf(b)) === (suitOf(a) === suitOf(b) ? 1 : 0);
}

function isAlone(t: Seen, card: Card): boolean {
  return ![...t.hand].some((other) => areNeighbours(card, other));
}

/** Takes the upcard if it can put it down, puts down all it can, and discards its highest loner. */
const easy: Policy<Table> = (t, moves) => {
  if (t.phase === 'drawing') return moves.of(couldPutDown(t, t.discard.top) ? 'hit' : 'pick');
  const merit = (move: Move): number => {
    if (moves.commandOf(move) === 'meld') return 200 + moves.cardsOf(move).length;
    if (moves.commandOf(move) === 'add') return 200;
    const card = moves.argumentOf(move);
    return 100 * Number(isAlone(t, card)) + pointsOf(t, card) + rankOf(card) / 14;
  };
  return moves.list().reduce((best, move) => (merit(move) > merit(best) ? move : best));
};

const naturals = (t: Seen): CardSet => t.hand.toSet().without(CardSet.of(JOKER));

const features = {
  deadwood: (t: Seen) => deadwoodOf(naturals(t)),
  'cards in no meld': (t: Seen) => unmeldedOf(naturals(t)).size,
  'cards that could be added': (t: Seen) => t.hand.count(melds.addable(t)),
};

const feats: Record<string, Feat<Table>> = {
  'times out': {
    count: (t, seat) => t.hands[seat].size === 0,
    of: () => true,
    says: '{You} go{es} out',
  },
  'points left in hand': {
    average: (t, seat) => t.hands[seat].sum((card) => pointsOf(t, card)),
    says: '{You} {are|is} left with {n:point}',
  },
};

export default defineGame(table, {
  id: 'rummy',
  title: 'Rummy',
  summary: 'Lay down sets and runs, and be first to empty your hand.',
  menu: { group: 'Rummy', picture: '9C 9D 9H 4S 5S' },
  ...rules,
  display,
  feats,
  instructions,
  guide,
  strategy: { easy, features },
});
