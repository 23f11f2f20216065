import { CardSet, NO_CARD, SUITS, suitOf } from '../../authoring';
import type { Card, Move, Moves, Policy, Strategy, Suit } from '../../authoring';
import { EIGHTS, costOf } from './rules';
import type { Seen, Table } from './rules';

function lengthOf(t: Seen, suit: Suit): number {
  return t.hand.count(CardSet.suit(suit));
}

function longestSuit(t: Seen): Suit {
  return SUITS.reduce((best, suit) => (lengthOf(t, suit) > lengthOf(t, best) ? suit : best));
}

function playOrPick(moves: Moves, card: Card): Move {
  if (card !== NO_CARD) return moves.of('play', card);
  return moves.of(moves.can('pick') ? 'pick' : 'pass');
}

const easy: Policy<Table> = (t, moves) => {
  if (t.phase === 'naming') return moves.of('suit', longestSuit(t));
  const merit = (card: Card): number => (EIGHTS.has(card) ? 0 : lengthOf(t, suitOf(card)));
  return playOrPick(moves, moves.cards('play').best(merit));
};

const normal: Policy<Table> = (t, moves) => {
  if (t.phase === 'naming') return moves.of('suit', longestSuit(t));
  const merit = (card: Card): number =>
    EIGHTS.has(card) ? 0 : 20 * lengthOf(t, suitOf(card)) + costOf(card);
  return playOrPick(moves, moves.cards('play').best(merit));
};

export const strategy: Strategy<Table> = { easy, normal };
