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
    if (hand?.groups.length !== 1 || !hand.isBySuit || hand.groups[0].includes(NO_CARD))
      return seat;
    const suits = inAlternateColours(hand.groups[0]);
    return {
      ...seat,
      hand: { ...hand, groups: hand.groups[0].length > FEW ? suits : [suits.flat()] },
    };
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
