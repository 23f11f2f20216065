import { closeSync, openSync, statSync, unlinkSync } from 'node:fs';

/** A lock is held for one write. One that lasts this long was left by a process that was killed. */
const PATIENCE_MS = 500;
const RETRY_MS = 2;

/** Runs a short change to a file while no other cardtable is changing it. */
export function withLock<Result>(file: string, change: () => Result): Result {
  const lock = `${file}.lock`;
  for (let waited = 0; isTaken(lock) && waited < PATIENCE_MS; waited += RETRY_MS) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
  try {
    return change();
  } finally {
    release(lock);
  }
}

/** Takes the lock if it is free. Where none can be made, the change itself will say why. */
function isTaken(lock: string): boolean {
  try {
    closeSync(openSync(lock, 'wx'));
    return false;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') return false;
    const madeAt = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    return Date.now() - madeAt < PATIENCE_MS;
  }
}

function release(lock: string): void {
  try {
    unlinkSync(lock);
  } catch {
    // It was never made.
  }
}
