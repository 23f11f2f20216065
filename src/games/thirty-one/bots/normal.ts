import { NO_CARD, NO_SEAT, highRankOf, suitOf } from '../../../authoring';
import type { Card, Move, Moves, Policy } from '../../../authoring';
import { tripsWorth, valueOf, worthAt, worthOf } from '../rules';
import type { Seen, Table } from '../rules';

/** What a careful player waits for. */
export const SAFE_KNOCK = 25;

/** How good three cards are to hold. */
type Rating = (t: Seen, a: Card, b: Card, c: Card) => number;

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

function playersIn(t: Seen): number {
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

/** What each rank of a discard counts against it, since the next player may want a high card. */
const CAUTION = 0.2;

/** Worth with room to grow: a low third card is easily bettered, and a high odd one is a start. */
const byPotential: Rating = (t, a, b, c) => {
  const worth = byWorth(t, a, b, c);
  if (worth === 31) return Infinity;
  const spare = valueOf(a) + valueOf(b) + valueOf(c) - worth;
  if (spare === 0) return worth - 0.2 * Math.min(valueOf(a), valueOf(b), valueOf(c));
  return worth + 0.3 * Math.max(0, spare);
};

/** Against the knocker alone, a small gain is no use: it is better to try the deck. */
function lastTurn(t: Seen, moves: Moves): Move {
  if (t.phase === 'discarding') return bestDiscard(t, moves, byWorth, NO_CAUTION);
  const raised = ratingWith(t, t.discard.top, byWorth);
  const mayBeEnough =
    t.deck.size === 0 || playersIn(t) > 2 || raised > enoughToKnock(t, t.vars.turns);
  return raised > worthAt(t, t.seat) && mayBeEnough ? moves.of('hit') : pickOrStand(t, moves);
}

/** Knocks early with a fair hand, keeps room to grow, and throws low cards. */
export const normal: Policy<Table> = (t, moves) => {
  if (t.vars.knocker !== NO_SEAT) return lastTurn(t, moves);
  if (t.phase === 'discarding') return bestDiscard(t, moves, byPotential, CAUTION);
  const { hand } = t;
  const worth = worthAt(t, t.seat);
  const potential = byPotential(t, hand.at(0), hand.at(1), hand.at(2));
  const gain = ratingWith(t, t.discard.top, byPotential) - potential;
  if (gain > 4 - worth / 10) return moves.of('hit');
  return moves.of(worth >= enoughToKnock(t, t.vars.turns) ? 'knock' : 'pick');
};
