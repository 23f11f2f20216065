// How deals go between two `normal` players, as test/bench/fit-cribbage.ts prints it.
// `pegging` and `hand` are the chances of 0, 1, 2... points, and `edges` what holding an ace, a
// two... adds to the lead in the play.

import { rankOf } from '../../../authoring';
import type { Card } from '../../../authoring';

function chancesOf(counts: readonly number[]): number[] {
  const total = counts.reduce((sum, count) => sum + count);
  return counts.map((count) => count / total);
}

export const NON_DEALER = {
  pegging: chancesOf([218, 305, 158, 157, 56, 27, 34, 24, 9, 7, 3, 1]),
  hand: chancesOf([
    4, 1, 40, 12, 119, 35, 154, 66, 190, 70, 88, 16, 106, 8, 34, 5, 33, 7, 2, 0, 7, 2, 0, 0, 3,
  ]),
  edges: [0.21, 0.25, 0.39, 0.26, -0.14, -0.2, -0.13, -0.1, -0.12, -0.11, -0.05, -0.11, -0.1],
};

export const DEALER = {
  pegging: chancesOf([0, 200, 173, 212, 160, 108, 58, 38, 19, 14, 8, 4, 2, 1, 0, 1]),
  hand: chancesOf([
    4, 0, 57, 15, 114, 36, 152, 69, 173, 67, 90, 16, 107, 8, 33, 5, 33, 7, 2, 0, 6, 2, 0, 0, 3,
  ]),
  edges: [0.17, 0.13, 0.19, 0.23, 0.29, 0.1, 0.11, -0.11, -0.11, -0.26, -0.33, -0.32, -0.24],
};

export const CRIB = chancesOf([
  81, 6, 245, 39, 200, 54, 141, 45, 84, 23, 31, 3, 32, 1, 6, 1, 6, 1, 0, 0, 1,
]);

/** `chances` has the chance of each number of points. */
export function expectedPoints(chances: readonly number[]): number {
  return chances.reduce((sum, chance, points) => sum + chance * points, 0);
}

export function peggingEdgeOf(kept: readonly Card[], isDealer: boolean): number {
  const { edges } = isDealer ? DEALER : NON_DEALER;
  return kept.reduce((sum, card) => sum + edges[rankOf(card) - 1], 0);
}
