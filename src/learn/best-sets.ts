// Four cards of sixteen are too many sets to score, and an even spread of them seldom has a good one.
// So one of the spread is improved, by exchanging each of its cards in turn for the best of the others.

import maxBy from 'lodash/maxBy';
import uniq from 'lodash/uniq';
import type { Card } from '../cards/card';
import { without } from '../cards/subsets';
import type { Move } from '../engine/define/strategy';
import { CardSets } from '../engine/run/card-sets';
import type { SetsAfter } from '../engine/run/card-sets';
import { moveOf } from '../engine/run/moves';
import type { LegalMoves } from '../engine/run/moves';

/** It starts from the best of so many sets, and goes through the cards so many times. */
export interface Care {
  readonly starts: number;
  readonly passes: number;
}

/** For training and playouts, and for a move that is really made. */
export const QUICKLY: Care = { starts: 6, passes: 1 };
export const CAREFULLY: Care = { starts: Infinity, passes: 2 };

type Scorer = (moves: readonly Move[]) => readonly { readonly value: number }[];

interface Scored {
  readonly move: Move;
  readonly cards: readonly Card[];
  readonly value: number;
}

/** The same moves, but with better sets wherever any cards will do and only some sets are given. */
export function withBestSets(
  moves: readonly Move[],
  legal: LegalMoves,
  score: Scorer,
  care: Care,
): readonly Move[] {
  return legal.offered.reduce((all, choice) => {
    const [sets, ...others] = choice instanceof CardSets ? choice.choices : [];
    const given = all.filter((move) => move >> 24 === choice.command.index);
    const isThinned = given.length > 0 && given.length < choice.count;
    if (!isThinned || !sets?.isOpen || sets.sizes.min < sets.sizes.max || others.length > 0)
      return all;
    const every = Math.max(1, Math.floor(given.length / care.starts));
    const starts = given.filter((_, i) => i % every === 0).map((move) => legal.cardsOf(move));
    return [...without(all, given), ...improved(sets, starts, score, care)];
  }, moves);
}

/** Gives the best set that was met with each card and without it, so that training tries them all. */
function improved(sets: SetsAfter, starts: readonly Card[][], score: Scorer, care: Care): Move[] {
  const met: Scored[] = [];
  const meet = (all: readonly Card[][]): void => {
    const moves = all.map((cards) =>
      moveOf(sets.command, sets.packing.packed(sets.standardOf(cards), sets.first)),
    );
    score(moves).forEach(({ value }, i) => met.push({ move: moves[i], cards: all[i], value }));
  };
  const bestWhere = (test: (cards: readonly Card[]) => boolean): Scored | undefined =>
    maxBy(met, ({ cards, value }) => (test(cards) ? value : undefined));
  meet(starts);
  for (let step = 0; step < care.passes * sets.sizes.min; step++) {
    const { cards } = bestWhere(() => true)!;
    meet(uniq(without(sets.pool, cards)).map((card) => cards.with(step % cards.length, card)));
  }
  const eitherWay = (card: Card): (Scored | undefined)[] =>
    [true, false].map((isIn) => bestWhere((cards) => cards.includes(card) === isIn));
  return uniq(sets.pool.flatMap(eitherWay).flatMap((best) => best?.move ?? []));
}
