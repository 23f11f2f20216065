import type { Move, Solution } from '../../engine/define/strategy';
import type { SearchResult, Verdict } from './puzzle';

/**
 * Runs searches in turn until one decides. A search that has gone astray seldom recovers, so
 * several short ones that differ do better than one long one.
 */
export function firstToDecide(searches: readonly (() => SearchResult)[]): SearchResult {
  let result: SearchResult = { verdict: 'unknown', line: [], positions: 0 };
  for (const search of searches) {
    const { verdict, line, positions } = search();
    result = { verdict, line, positions: result.positions + positions };
    if (verdict !== 'unknown') break;
  }
  return result;
}

/** What a strategy's `solve` answers, given the verdict of a search that left out no way to win. */
export function solutionOf(verdict: Verdict, winningMoves: () => readonly Move[]): Solution {
  if (verdict === 'won') return winningMoves();
  return verdict === 'lost' ? 'cannot be won' : 'no win found';
}
