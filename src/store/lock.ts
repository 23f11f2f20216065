import { closeSync, openSync, statSync, unlinkSync } from 'node:fs';

/** A lock is held for one write. One that lasts this long was left by a process that was killed. */
const STALE_MS = 500;
const RETRY_MS = 5;

/** Another process holds the lock. Nothing was changed, and a later try will succeed. */
export class LockedError extends Error {
  constructor(readonly file: string) {
    super(`${file} is locked.`);
  }
}

/** Runs a short change to a file, unless another cardtable is changing it. It never waits. */
export function withLock<Result>(file: string, change: () => Result): Result {
  const lock = `${file}.lock`;
  if (isTaken(lock)) throw new LockedError(file);
  try {
    return change();
  } finally {
    release(lock);
  }
}

/** Outwaits a lock, even one that a kill left. It blocks, so it is for before and after play. */
export function waitForLock(file: string): void {
  const lock = `${file}.lock`;
  for (let waited = 0; isTaken(lock) && waited < STALE_MS; waited += RETRY_MS) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
  release(lock);
}

/** Takes the lock if it is free. Where none can be made, the change itself will say why. */
function isTaken(lock: string): boolean {
  try {
    closeSync(openSync(lock, 'wx'));
    return false;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') return false;
    const madeAt = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    return Math.abs(Date.now() - madeAt) < STALE_MS;
  }
}

function release(lock: string): void {
  try {
    unlinkSync(lock);
  } catch {
    // It was never made.
  }
}
