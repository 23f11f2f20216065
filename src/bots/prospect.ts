import type { Game } from '../engine/define/game';
import type { Setup } from '../engine/define/setup';
import type { Move } from '../engine/define/strategy';
import { LiveMatch } from '../engine/match/live-match';
import type { Runner } from '../engine/run/runner';

export type Prospect = 'can be won' | 'cannot be won' | 'no win found';

/** A position of a game of one seat, with all its secrets, as data for another thread. */
export interface ProspectRequest {
  readonly setup: Setup;
  readonly moves: readonly string[];
}

/** What the game's solver makes of a position. A win counts once the rules have agreed to it. */
export function prospectOf(game: Game, { setup, moves }: ProspectRequest): Prospect {
  const match = new LiveMatch(game, setup);
  for (const move of moves) match.play(move);
  const { runner } = match;
  if (runner.table.roundOver) return isWon(runner) ? 'can be won' : 'cannot be won';
  const solution = game.definition.strategy?.solve?.(runner.scratchCopy()) ?? 'no win found';
  if (typeof solution === 'string') return solution;
  return wins(runner.scratchCopy(), solution) ? 'can be won' : 'no win found';
}

/** The game may finish itself before the last of the moves. */
function wins(runner: Runner, moves: readonly Move[]): boolean {
  for (const move of moves) {
    if (runner.table.roundOver || !runner.legal().isLegal(move)) break;
    runner.play(move);
  }
  return runner.table.roundOver && isWon(runner);
}

function isWon(runner: Runner): boolean {
  return runner.winners(1)?.includes(0) ?? false;
}
