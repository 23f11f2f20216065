import { runInNewContext } from 'node:vm';
import { faultFrom, Fault } from './faults';
import type { Trial } from './trial';

/** Far longer than any game takes, on however busy a machine. */
export const PATIENCE_MS = 60_000;

/** Runs the work, unless a rule loops for ever. Returns whether it finished. */
export function guarded(trial: Trial, patience: number, work: () => void): boolean {
  const restore = watchForChance(trial);
  try {
    // A script's time limit is the one way to interrupt code that never yields.
    runInNewContext('work()', { work }, { timeout: patience });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    const advice = 'Look for a loop that cannot end, in the deal or in the last move shown.';
    trial.record(new Fault('endless-round', 'A rule never returned.', advice), 'endless-round');
    return false;
  } finally {
    restore();
  }
}

/* eslint-disable no-restricted-properties -- Watching the call gives its line, as no replay can. */
function watchForChance(trial: Trial): () => void {
  const original = Math.random;
  Math.random = () => {
    Math.random = original;
    trial.record(faultFrom(new Error('Math.random() was called.'), 'chance'), 'chance');
    return original();
  };
  return () => void (Math.random = original);
}
