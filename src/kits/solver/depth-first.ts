import { KeySet } from './key-set';
import type { Puzzle, SearchResult, Verdict } from './puzzle';
import { SavedStates } from './saved-states';

// Shared by all searches, since a bot may make thousands of tiny ones for a move.
const met = new KeySet();
const ancestors = new SavedStates();

/**
 * Follows the puzzle's first move each time, and goes back only from a dead end. It meets at most
 * `budget` positions, and leaves the puzzle as it was.
 */
export function depthFirst(puzzle: Puzzle, budget: number): SearchResult {
  const line: number[] = [];
  ancestors.save(0, puzzle.state);
  const verdict = explore(puzzle, budget, line);
  const positions = met.size;
  ancestors.restore(0, puzzle.state);
  met.clear();
  return { verdict, line: verdict === 'won' ? line : [], positions };
}

function explore(puzzle: Puzzle, budget: number, line: number[]): Verdict {
  if (puzzle.isWon()) return 'won';
  if (met.size >= budget) return 'unknown';
  if (!met.add(puzzle.state)) return 'lost';
  const moves = puzzle.moves();
  if (moves.length > 1) ancestors.save(line.length, puzzle.state);
  for (let i = 0; i < moves.length; i++) {
    if (i > 0) ancestors.restore(line.length, puzzle.state);
    line.push(moves[i]);
    puzzle.play(moves[i]);
    const verdict = explore(puzzle, budget, line);
    if (verdict !== 'lost') return verdict;
    line.pop();
  }
  return 'lost';
}
