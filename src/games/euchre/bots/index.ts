import { SUITS, simplePlay, suitOf } from '../../../authoring';
import type { Move, Moves, Policy, Strategy, Suit } from '../../../authoring';
import { RANKINGS, rankingAt } from '../rules';
import type { Seen, Table } from '../rules';
import { explain } from './hints';

const ENOUGH_TRUMPS = 3;
/** More than any difference in height. */
const TRUMP = 100;

function call(t: Seen, moves: Moves): Move {
  const length = (suit: Suit): number => t.hand.count(RANKINGS[suit].cardsOf(suit));
  const turned = suitOf(t.vars.turned);
  if (t.phase === 'ordering') return moves.of(length(turned) >= ENOUGH_TRUMPS ? 'order' : 'pass');
  const [longest] = SUITS.filter((suit) => suit !== turned).sort((a, b) => length(b) - length(a));
  const passes = length(longest) < ENOUGH_TRUMPS && moves.can('pass');
  return passes ? moves.of('pass') : moves.of('name', longest);
}

/** A fair beginner. It is the yardstick for the other levels, so it is never tuned. */
const easy: Policy<Table> = (t, moves) => {
  const ranking = rankingAt(t);
  if (t.phase === 'playing') return moves.of('play', simplePlay(t, ranking, moves.cards('play')));
  if (t.phase === 'defending') return moves.of('pass');
  if (t.phase !== 'discarding') return call(t, moves);
  const lowness = (card: number): number =>
    -ranking.heightOf(card) - (ranking.isTrump(card) ? TRUMP : 0);
  return moves.of('discard', moves.cards('discard').best(lowness));
};

export const strategy: Strategy<Table> = { easy, explain };
