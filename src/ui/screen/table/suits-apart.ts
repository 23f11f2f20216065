import groupBy from 'lodash/groupBy';
import maxBy from 'lodash/maxBy';
import { NO_CARD, suitOf } from '../../../cards/card';
import type { Card } from '../../../cards/card';
import type { Scene, SceneSeat } from '../../../engine/view/scene';
import { FEW } from './fan';

/** Clubs, diamonds, hearts and spades are 0 to 3, and a joker comes after them. */
const ORDERS = [
  [0, 1, 3, 2, 4],
  [1, 0, 2, 3, 4],
  [0, 2, 3, 1, 4],
  [1, 3, 2, 0, 4],
];

/** Parts the suits of each hand that is sorted by suit, with black and red in turn. */
export function withSuitsApart(scene: Scene): Scene {
  const parted = (seat: SceneSeat): SceneSeat => {
    const { hand } = seat;
    const [first = [], ...rest] = hand?.groups ?? [];
    if (!hand || first.includes(NO_CARD) || !(hand.isBySuit || isLongAndBySuit(first))) return seat;
    const suits = inAlternateColours(first);
    const groups = [...(first.length > FEW ? suits : [suits.flat()]), ...rest];
    return { ...seat, hand: { ...hand, groups } };
  };
  return { ...scene, seats: scene.seats.map(parted) };
}

function inAlternateColours(cards: readonly Card[]): Card[][] {
  const bySuit = groupBy(cards, suitOf);
  const isRed = (suit: number): boolean => suit === 1 || suit === 2;
  const changes = (suits: readonly number[]): number =>
    suits.filter((suit, i) => i > 0 && isRed(suit) !== isRed(suits[i - 1])).length;
  const orders = ORDERS.map((order) => order.filter((suit) => suit in bySuit));
  return (maxBy(orders, changes) ?? []).map((suit) => bySuit[suit]);
}

/** As the plain suits are, in a hand that has its trumps apart. */
function isLongAndBySuit(cards: readonly Card[]): boolean {
  return (
    cards.length > FEW && cards.every((card, i) => i === 0 || suitOf(cards[i - 1]) <= suitOf(card))
  );
}
