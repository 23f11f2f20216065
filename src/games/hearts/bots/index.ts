import { HEARTS, highRankOf, suitOf } from '../../../authoring';
import type { Card, CardSet, Policy, Strategy } from '../../../authoring';
import { QUEEN_OF_SPADES, beats } from '../rules';
import type { Seen, Table } from '../rules';
import { explain } from './hints';

/** More than any difference in rank. */
const FIRST = 100;

function urgeToGive(card: Card): number {
  const isTopSpade = card === QUEEN_OF_SPADES || beats(card, QUEEN_OF_SPADES);
  return isTopSpade ? FIRST - highRankOf(card) : highRankOf(card);
}

function urgeToThrow(card: Card): number {
  if (card === QUEEN_OF_SPADES) return 2 * FIRST;
  return highRankOf(card) + (suitOf(card) === HEARTS ? FIRST : 0);
}

function follow(t: Seen, cards: CardSet): Card {
  const isLast = t.trick.size === t.seats - 1;
  return cards.best((card) => {
    if (!beats(card, t.vars.best)) return FIRST + highRankOf(card);
    if (card === QUEEN_OF_SPADES) return -FIRST;
    return isLast ? highRankOf(card) : -highRankOf(card);
  });
}

function choose(t: Seen, cards: CardSet): Card {
  if (t.trick.size === 0) return cards.best((card) => -highRankOf(card));
  return cards.ranksIn(suitOf(t.trick.at(0))) === 0 ? cards.best(urgeToThrow) : follow(t, cards);
}

/** A fair beginner. It is the yardstick for the other levels, so it is never tuned. */
const easy: Policy<Table> = (t, moves) =>
  t.phase === 'passing'
    ? moves.of('give', moves.cards('give').best(urgeToGive))
    : moves.of('play', choose(t, moves.cards('play')));

export const strategy: Strategy<Table> = { easy, explain };
