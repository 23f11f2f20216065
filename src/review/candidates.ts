import groupBy from 'lodash/groupBy';
import type { LegalMoves, Move } from '../engine/run/moves';

/** Of a range of numbers, so many are tried. */
const MOST_NUMBERS = 14;

/** The legal moves worth pricing: all, except that a wide range is thinned, most at its top. */
export function candidatesOf(moves: LegalMoves): Move[] {
  const byCommand = groupBy(moves.list(), (move) => move >> 24);
  return moves.offered.flatMap(({ command }) => {
    const all = byCommand[command.index] ?? [];
    if (command.argument.kind !== 'number' || all.length <= MOST_NUMBERS) return all;
    const nth = (i: number): Move => all[Math.round(all.length ** (i / (MOST_NUMBERS - 1))) - 1];
    return [...new Set(Array.from({ length: MOST_NUMBERS }, (_, i) => nth(i)))];
  });
}
