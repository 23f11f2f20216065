// The 1,326 pairs of cards that a player could hold, and their order of merit on a board.

import { RANKS, SUITS, cardOf, highRankOf, pokerValue, suitOf } from '../../../authoring';
import type { Card } from '../../../authoring';
import { FULL_BOARD } from '../rules';

export type Holding = readonly [Card, Card];

export const PACK = SUITS.flatMap((suit) => RANKS.map((rank) => cardOf(rank, suit)));

/** Roughly, the chance that one out comes with one card. */
export const CHANCE_PER_OUT = 1 / 46;

const FLUSH_OUTS = 9;
const OUTS_PER_RANK = 4;
const FIVE_IN_A_ROW = 0b11111;

let all: readonly Holding[] | undefined;
let startingOrder: readonly number[] | undefined;
let sharesByMerit: Map<number, number> | undefined;

export function holdings(): readonly Holding[] {
  return (all ??= PACK.flatMap((card, i) =>
    PACK.slice(0, i).map((other): Holding => [card, other]),
  ));
}

/** Before the flop: from 11 for 3-2, through 28 for twos and 44 for A-K, to 64 for aces. */
function startingMerit([a, b]: Holding): number {
  const high = Math.max(highRankOf(a), highRankOf(b));
  const low = Math.min(highRankOf(a), highRankOf(b));
  if (high === low) return 22 + 3 * high;
  return 2 * high + low + (suitOf(a) === suitOf(b) ? 4 : 0) + Math.max(0, 4 - (high - low));
}

/** The share of all holdings that are at least as good before the flop: 0.005 for aces. */
export function startingShare(holding: Holding): number {
  sharesByMerit ??= new Map(
    bestFirst([]).map((index, place, { length }) => [
      startingMerit(holdings()[index]),
      (place + 1) / length,
    ]),
  );
  return sharesByMerit.get(startingMerit(holding)) ?? 1;
}

/** The cards to come that would give a holding a flush or a straight. */
export function outsOf([a, b]: Holding, board: readonly Card[]): number {
  if (board.length === FULL_BOARD) return 0;
  const drawsTo = (card: Card): boolean => {
    let suited = suitOf(a) === suitOf(b) ? 2 : 1;
    for (const each of board) if (suitOf(each) === suitOf(card)) suited++;
    return suited === 4;
  };
  let shared = 0;
  for (const card of board) shared |= rankBits(card);
  const ranks = ranksForStraight(shared | rankBits(a) | rankBits(b)) & ~ranksForStraight(shared);
  const straightOuts = ranks === 0 ? 0 : OUTS_PER_RANK * ((ranks & (ranks - 1)) === 0 ? 1 : 2);
  return drawsTo(a) || drawsTo(b) ? FLUSH_OUTS + (straightOuts * 3) / 4 : straightOuts;
}

/** An ace has a bit at each end. */
function rankBits(card: Card): number {
  return (1 << highRankOf(card)) | (highRankOf(card) === 14 ? 2 : 0);
}

function ranksForStraight(held: number): number {
  let wanted = 0;
  for (let lowest = 1; lowest <= 10; lowest++) {
    const missing = (FIVE_IN_A_ROW << lowest) & ~held;
    if ((missing & (missing - 1)) === 0) wanted |= missing;
  }
  return wanted;
}

/** Gives the poker value of any holding with this board. */
export function valuerOn(board: readonly Card[]): (holding: Holding) => number {
  const cards = [0, 0, ...board];
  return (holding) => {
    cards[0] = holding[0];
    cards[1] = holding[1];
    return pokerValue(cards);
  };
}

export function avoids(holding: Holding, cards: readonly Card[]): boolean {
  return !cards.includes(holding[0]) && !cards.includes(holding[1]);
}

/** The indexes of the holdings, as a player would rate them: for what they are and what they may be. */
export function bestFirst(board: readonly Card[]): readonly number[] {
  if (board.length === 0) return (startingOrder ??= descending(holdings().map(startingMerit)));
  const valueOf = valuerOn(board);
  const byValue = descending(
    holdings().map((holding) => (avoids(holding, board) ? valueOf(holding) : 0)),
  );
  if (board.length === FULL_BOARD) return byValue;
  const merits = new Array<number>(byValue.length).fill(0);
  byValue.forEach((index, place) => {
    const hits = outsOf(holdings()[index], board) * CHANCE_PER_OUT * (FULL_BOARD - board.length);
    merits[index] = Math.round(100 * (byValue.length - place * (1 - Math.min(0.8, 1.7 * hits))));
  });
  return descending(merits);
}

/** Indexes, by their whole numbers from the greatest. A typed array sorts several times as fast. */
function descending(merits: readonly number[]): number[] {
  const { length } = merits;
  const keys = new Float64Array(merits.map((merit, index) => merit * length + index)).sort();
  return merits.map((_, place) => keys[length - 1 - place] % length);
}
