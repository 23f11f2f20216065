import { firstToDecide } from '../../../authoring';
import type { SearchResult } from '../../../authoring';
import type { Position } from './position';
import { nextStage, search } from './stages';

/** Enough to decide most endings. No earlier position is small enough to search completely. */
const COMPLETE_SEARCH = 30_000;
/** For each stage of a game. Each budget leads to a different game. */
const STAGE_BUDGETS = [300, 500, 1000, 1500, 2000, 3000, 5000];
/** No further game is begun once this many positions have been met. */
const ALLOWANCE = 400_000;

/** With every card known. */
export function decide(position: Position): SearchResult {
  let spent = 0;
  const attempt = (budget: number) => (): SearchResult => {
    if (spent > ALLOWANCE) return { verdict: 'unknown', line: [], positions: 0 };
    const result = playOut(position, budget);
    spent += result.positions;
    return result;
  };
  return firstToDecide([() => search(position, COMPLETE_SEARCH), ...STAGE_BUDGETS.map(attempt)]);
}

/** Plays one game, stage by stage. Losing it proves nothing. */
function playOut(position: Position, budget: number): SearchResult {
  const start = position.state.slice();
  const line: number[] = [];
  let positions = 0;
  while (!position.isWon()) {
    const stage = nextStage(position, budget);
    positions += stage.positions;
    if (stage.line.length === 0) break;
    for (const move of stage.line) position.play(move);
    line.push(...stage.line);
  }
  const verdict = position.isWon() ? 'won' : 'unknown';
  position.state.set(start);
  return { verdict, line, positions };
}
