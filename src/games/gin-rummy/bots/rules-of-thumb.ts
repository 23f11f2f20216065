// Rules of thumb for a hand. `hard` plays its playouts by them.

import {
  CardSet,
  JOKER,
  SPADES,
  deadwoodAfterDiscard,
  deadwoodOf,
  pipsOf,
  rankOf,
  suitOf,
  unmeldedOf,
} from '../../../authoring';
import type { Card, Move, Moves, Rank } from '../../../authoring';
import { cheapestDiscard } from '../rules';
import type { Seen } from '../rules';

/** The chance that one particular unseen card comes in time to meld, at the start of a round. */
const CHANCE_PER_OUT = 0.15;
/** What an out is worth against a patient player, when gin matters more than low cards. */
const POINTS_PER_OUT = 6;
/** By this turn the chance has faded to nothing. */
const LAST_HOPEFUL_TURN = 25;

const PACK = CardSet.where((card) => card !== JOKER);
const ALONE = Array.from({ length: JOKER }, (_, card) => CardSet.of(card));

// A card's row is five bits: its suit from two ranks below it to two above.
const ROWS = Array.from({ length: 32 }, (_, row) => row);
const PLACES = [0b00001, 0b00010, 0b00100, 0b01000, 0b10000];
const MIDDLE = PLACES[2];
const isRun = (row: number): boolean => (row & (row >> 1) & (row >> 2)) !== 0;
/** By row, how many cards it has. */
const SIZES = ROWS.map((row) => PLACES.filter((place) => row & place).length);
/** By row, the places where one more card would make a run. */
const RUN_MAKERS = ROWS.map((row) =>
  PLACES.reduce((makers, place) => (isRun(row | place) ? makers | place : makers), 0),
);

export function plus(cards: CardSet, card: Card): CardSet {
  return cards.or(ALONE[card]);
}

export function minus(cards: CardSet, card: Card): CardSet {
  return cards.without(ALONE[card]);
}

/** The cards in the deck and in the other hand. */
export function unseenBy(t: Seen): CardSet {
  return PACK.without(t.hand.toSet()).without(t.discard.toSet());
}

function countOfRank(cards: CardSet, rank: Rank): number {
  let count = 0;
  for (let suit = 0; suit <= SPADES; suit++) count += (cards.ranksIn(suit) >> rank) & 1;
  return count;
}

/** Which of `cards` lie in this card's row. */
function rowOf(card: Card, cards: CardSet): number {
  return ((cards.ranksIn(suitOf(card)) << 2) >> rankOf(card)) & 0b11111;
}

/** Whether a card would belong to some meld with cards of this hand. */
export function wouldMeld(hand: CardSet, card: Card): boolean {
  return isRun(rowOf(card, hand) | MIDDLE) || countOfRank(hand, rankOf(card)) >= 2;
}

/** How many unseen cards would each meld this one of the `loose` cards with another. */
export function outsOf(card: Card, loose: CardSet, unseen: CardSet): number {
  const forRuns = rowOf(card, unseen) & RUN_MAKERS[rowOf(card, loose)];
  const isPaired = countOfRank(loose, rankOf(card)) > 1;
  return SIZES[forRuns] + (isPaired ? countOfRank(unseen, rankOf(card)) : 0);
}

/** What each of a loose card's outs is worth, in points of deadwood, at the start of a round. */
export type Aim = (card: Card) => number;

export const LOW_DEADWOOD: Aim = (card) => pipsOf(card) * CHANCE_PER_OUT;
export const GIN: Aim = () => POINTS_PER_OUT;

/** What a loose card is worth for the melds that it may yet make. */
export function promiseOf(
  card: Card,
  loose: CardSet,
  unseen: CardSet,
  turns: number,
  aim: Aim,
): number {
  return aim(card) * Math.max(0, 1 - turns / LAST_HOPEFUL_TURN) * outsOf(card, loose, unseen);
}

/** The loose card that counts most, less its promise. */
export function soundDiscard(
  hand: CardSet,
  taken: Card,
  unseen: CardSet,
  turns: number,
  aim: Aim = LOW_DEADWOOD,
): Card {
  const loose = unmeldedOf(hand);
  const burden = (card: Card): number => pipsOf(card) - promiseOf(card, loose, unseen, turns, aim);
  return minus(loose, taken).best(burden) || cheapestDiscard(hand, taken);
}

/** The highest loose card. */
export function plainDiscard(hand: CardSet, taken: Card): Card {
  return minus(unmeldedOf(hand), taken).best(rankOf) || cheapestDiscard(hand, taken);
}

/** Whether the face-up card would stay in a meld, and lower the deadwood. */
export function isWorthTaking(hand: CardSet, card: Card): boolean {
  if (!wouldMeld(hand, card)) return false;
  const eleven = plus(hand, card);
  return !unmeldedOf(eleven).has(card) && deadwoodAfterDiscard(eleven) < deadwoodOf(hand);
}

export function drawing(moves: Moves, wantsUpcard: boolean): Move {
  if (wantsUpcard && moves.can('hit')) return moves.of('hit');
  return moves.of(moves.can('pick') ? 'pick' : 'pass');
}
