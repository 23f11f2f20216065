import { NO_CARD, highRankOf, suitOf } from '../../../authoring';
import type { Card, Move, Moves } from '../../../authoring';
import { tripsWorth, worthOf } from '../scoring';
import type { Seen } from '../table';

/** What a careful player waits for. */
export const SAFE_KNOCK = 25;

/** How good three cards are to hold. */
export type Rating = (t: Seen, a: Card, b: Card, c: Card) => number;

export const byWorth: Rating = (t, a, b, c) => worthOf(a, b, c, tripsWorth(t));

/** The best that the hand could be with this card in place of one of its own. */
export function ratingWith(t: Seen, card: Card, rate: Rating): number {
  const a = t.hand.at(0);
  const b = t.hand.at(1);
  const c = t.hand.at(2);
  return Math.max(rate(t, card, b, c), rate(t, a, card, c), rate(t, a, b, card));
}

/** So little that it only settles ties, in favour of throwing the lowest card. */
export const NO_CAUTION = 0.01;

export function bestDiscard(t: Seen, moves: Moves, rate: Rating, caution: number): Move {
  const { hand } = t;
  let best = NO_CARD;
  let most = -Infinity;
  for (let i = 0; i < 4; i++) {
    const card = hand.at(i);
    const kept = rate(t, hand.at((i + 1) % 4), hand.at((i + 2) % 4), hand.at((i + 3) % 4));
    const rating = kept - caution * (highRankOf(card) + suitOf(card) / 4);
    if (card === t.vars.taken || rating <= most) continue;
    best = card;
    most = rating;
  }
  return moves.of('discard', best);
}

export function pickOrStand(t: Seen, moves: Moves): Move {
  return moves.of(t.deck.size > 0 ? 'pick' : 'knock');
}

export function playersIn(t: Seen): number {
  let players = 0;
  for (let seat = 0; seat < t.seats; seat++) if (!t.out[seat]) players++;
  return players;
}

/** By players in: how much less is needed than against one, since only the lowest hand loses. */
const SAFETY_IN_NUMBERS = [0, 0, 0, 2, 3, 4, 4.5, 5, 5.5, 6];

/** The least worth to knock with, after so many turns. The others improve with every lap. */
export function enoughToKnock(t: Seen, turns: number): number {
  const players = playersIn(t);
  return Math.min(26, 21 + Math.floor(turns / players)) - SAFETY_IN_NUMBERS[players];
}
