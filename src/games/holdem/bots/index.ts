import {
  QUEEN,
  amountOf,
  estimateOf,
  highRankOf,
  pokerHand,
  pokerKind,
  pokerValue,
  rankOf,
} from '../../../authoring';
import type {
  Appraisal,
  Move,
  Moves,
  PokerKind,
  Policy,
  Reviewing,
  Situation,
  Strategy,
} from '../../../authoring';
import { cardsFor } from '../rules';
import type { Seen, Table } from '../rules';
import { AFTER_THE_HAND, remember } from './actions';
import { Prospects, movesToWeigh, think, worthOf } from './hard';
import { explain } from './hints';
import { infer } from './inference';
import { checkOrCall, checkOrFold, holdingOf, normal, raiseOrCall, totalOf } from './normal';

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

const easy: Policy<Table> = (t, moves) => {
  if (isWorthRaising(t)) return raiseOrCall(t, moves, 1);
  return isWorthCalling(t) ? checkOrCall(moves) : checkOrFold(moves);
};

/** Every level gives up in the end, so that a game with rebuys has one too. */
const MOST_REBUYS = 5;

function rebuyOrLeave(t: Seen, moves: Moves): Move | undefined {
  if (t.phase !== 'rebuy') return undefined;
  return moves.of(t.lasting.rebuys[t.seat] < MOST_REBUYS ? 'rebuy' : 'leave');
}

// Playouts would reward whatever exploits their policy, such as huge bluffs. So a review prices moves
// as hard does, against the ranges and habits that the opponents have shown.

/** Their spread gives the error. */
const BATCHES = 8;
const DEALS_PER_BATCH = 500;

function appraise(situation: Situation<Table>, moves: readonly Move[]): Appraisal[] {
  const { t } = situation;
  if (t.phase === 'rebuy') return moves.map(() => ({ mean: t.points[t.seat] }));
  const inference = infer(situation);
  const usual = movesToWeigh(situation);
  const total = (move: Move): number => totalOf(t, situation.moves, move);
  const largest = Math.max(...usual.map(total));
  const batches = Array.from({ length: BATCHES }, () => {
    const prospects = new Prospects(situation, inference, DEALS_PER_BATCH);
    const worth = (move: Move): number => worthOf(situation, prospects, move);
    // Little is known of how a larger bet would be answered, so it is never rated above the usual.
    const best = Math.max(...usual.map(worth));
    return moves.map((move) => Math.min(worth(move), total(move) > largest ? best : Infinity));
  });
  const gain = (worth: number): number => amountOf(t, worth - t.vars.staked[t.seat]);
  return moves.map((_, i) => estimateOf(batches.map((each) => gain(each[i]))));
}

const review: Reviewing<Table> = {
  unit: 'chip',
  unpriced: AFTER_THE_HAND,
  appraise,
  evaluate: (t, seat) => amountOf(t, t.points[seat]),
};

export const strategy: Strategy<Table> = {
  easy: (t, moves, random) => rebuyOrLeave(t, moves) ?? easy(t, moves, random),
  normal: (t, moves, random) => rebuyOrLeave(t, moves) ?? normal(t, moves, random),
  hard: { think: (situation) => rebuyOrLeave(situation.t, situation.moves) ?? think(situation) },
  explain,
  remember,
  review,
};
