import { QUEEN, highRankOf, pokerHand, pokerKind, pokerValue, rankOf } from '../../../authoring';
import type { PokerKind, Policy } from '../../../authoring';
import { cardsFor } from '../table';
import type { Seen, Table } from '../table';
import { checkOrCall, checkOrFold, holdingOf, raiseOrCall } from './heuristics';

const HIGH_ACE = 14;

/** For two pair or better: how many of the five cards make the hand, the rest being kickers. */
const CARDS_USED: Partial<Record<PokerKind, number>> = {
  'two pair': 4,
  'three of a kind': 3,
  straight: 5,
  flush: 5,
  'full house': 5,
  'four of a kind': 4,
  'straight flush': 5,
};

function isWorthRaising(t: Seen): boolean {
  const [low, high] = holdingOf(t)
    .map(highRankOf)
    .sort((a, b) => a - b);
  if (t.board.size === 0) return low === high ? low >= 9 : high === HIGH_ACE && low >= QUEEN;
  const cards = cardsFor(t, t.seat);
  const used = CARDS_USED[pokerKind(pokerValue(cards))];
  return (
    used !== undefined &&
    pokerHand(cards)
      .cards.slice(0, used)
      .some((card) => t.hand.has(card))
  );
}

function isWorthCalling(t: Seen): boolean {
  const [a, b] = holdingOf(t).map(rankOf);
  if (a === b || [...t.board].some((card) => rankOf(card) === a || rankOf(card) === b)) return true;
  return t.board.size === 0 && holdingOf(t).every((card) => highRankOf(card) >= 10);
}

export const easy: Policy<Table> = (t, moves) => {
  if (isWorthRaising(t)) return raiseOrCall(t, moves, 1);
  return isWorthCalling(t) ? checkOrCall(moves) : checkOrFold(moves);
};
