import { closeSync, openSync, statSync, unlinkSync } from 'node:fs';

/** A lock is held for one write. One that lasts this long was left by a process that was killed. */
const STALE_MS = 500;
/** Long enough for another process's write, and too short for a player to notice. */
const WAIT_MS = 20;
const RETRY_MS = 2;

/** Another process holds the lock. Nothing was changed, and a later try will succeed. */
export class LockedError extends Error {}

/** Runs a short change to a file while no other cardtable is changing it, or throws `LockedError`. */
export function withLock<Result>(file: string, change: () => Result): Result {
  const lock = `${file}.lock`;
  if (!acquire(lock, WAIT_MS)) throw new LockedError();
  try {
    return change();
  } finally {
    release(lock);
  }
}

/** Outwaits a lock that a kill left a moment ago. It blocks, so it is not for use during play. */
export function clearLock(file: string): void {
  const lock = `${file}.lock`;
  if (acquire(lock, STALE_MS)) release(lock);
}

function acquire(lock: string, waitMs: number): boolean {
  for (let waited = 0; isTaken(lock); waited += RETRY_MS) {
    if (waited >= waitMs) return false;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
  return true;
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
