import type { Move } from '../define/strategy';
import { positionKey } from '../table/table';
import type { Runner } from './runner';

/** With more positions than this in reach, the player has plenty left to try. */
const MOST_POSITIONS = 400;

/**
 * Whether no series of moves can raise a patience's `progress`. The search stops at the first that
 * does, and so never plays on from a card that the player has not seen.
 */
export function isStuck(runner: Runner): boolean {
  const { patience } = runner.game.definition;
  if (patience === undefined || runner.table.roundOver) return false;
  const [start, trial] = [patience.progress(runner.seenBy(0)), runner.scratchCopy()];
  const reached = new Map<string, readonly Move[]>([[positionKey(runner.table), []]]);
  const position = runner.scratchCopy();
  for (const path of reached.values()) {
    position.copyFrom(runner);
    for (const move of path) position.play(move);
    for (const move of position.legal().list()) {
      trial.copyFrom(position);
      trial.play(move);
      if (patience.progress(trial.seenBy(0)) > start || reached.size > MOST_POSITIONS) return false;
      const key = positionKey(trial.table);
      if (!trial.table.roundOver && !reached.has(key)) reached.set(key, [...path, move]);
    }
  }
  return true;
}
