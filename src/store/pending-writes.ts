import { closeSync, openSync, statSync, unlinkSync } from 'node:fs';
import { ifPossible } from './folders';
import { reasonFor } from './text-file';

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
  // It may never have been made.
  ifPossible(() => unlinkSync(lock));
}

/** Brings a file up to date. It may be run any number of times. */
type Write = () => void;

const RETRY_LOCKED_MS = 10;
const RETRY_FAILED_MS = 1000;
const WITHOUT_SAVING = 'Play goes on without saving.';
const SAVED_AGAIN = 'Every move is saved again.';

/** Runs writes, and tries those that fail again until they succeed. */
export class PendingWrites {
  private readonly retries = new Map<Write, { consequence: string; timer: NodeJS.Timeout }>();
  private readonly told = new Set<string>();
  /** The saves that have failed, and why. One that only waits for a lock is not among them. */
  private readonly unsaved = new Map<Write, string>();
  private isWaiting = false;

  /** `onWaiting` is told when writes begin to wait, and when none is left. */
  constructor(
    private readonly warn: (message: string) => void,
    private readonly onWaiting?: (isWaiting: boolean) => void,
  ) {}

  get whyUnsaved(): string | undefined {
    return [...this.unsaved.values()].at(-1);
  }

  /**
   * Runs a write now or, failing that, as soon as it can be done. Returns why it has to wait.
   * With no `consequence` named, it is a save.
   */
  run(write: Write, consequence: string = WITHOUT_SAVING): Error | undefined {
    this.cancel(write);
    try {
      write();
      // A write may run itself again, and that run may have failed.
      if (!this.retries.has(write)) this.noteSuccess(write);
      return undefined;
    } catch (error) {
      this.postpone(write, consequence, error as Error);
      return error as Error;
    } finally {
      if (this.isWaiting !== this.retries.size > 0) this.onWaiting?.(!this.isWaiting);
      this.isWaiting = this.retries.size > 0;
    }
  }

  forget(write: Write): void {
    this.cancel(write);
    this.unsaved.delete(write);
  }

  retryNow(): void {
    for (const [write, { consequence }] of [...this.retries]) this.run(write, consequence);
  }

  /** The last try, as the program ends. Only this one waits for a lock. */
  close(): void {
    for (const [write, { consequence }] of [...this.retries]) {
      const failure = this.run(write, consequence);
      if (!(failure instanceof LockedError)) continue;
      waitForLock(failure.file);
      this.run(write, consequence);
    }
    for (const write of [...this.retries.keys()]) this.cancel(write);
  }

  private noteSuccess(write: Write): void {
    if (!this.unsaved.delete(write) || this.unsaved.size > 0) return;
    this.told.clear();
    this.warn(SAVED_AGAIN);
  }

  private cancel(write: Write): void {
    clearTimeout(this.retries.get(write)?.timer);
    this.retries.delete(write);
  }

  private postpone(write: Write, consequence: string, error: Error): void {
    const isLocked = error instanceof LockedError;
    const retry = (): unknown => this.run(write, consequence);
    const timer = setTimeout(retry, isLocked ? RETRY_LOCKED_MS : RETRY_FAILED_MS).unref();
    this.cancel(write);
    this.retries.set(write, { consequence, timer });
    if (isLocked) return;
    if (consequence === WITHOUT_SAVING) this.unsaved.set(write, reasonFor(error.cause ?? error));
    // Once a game cannot be saved, other failures are no news.
    if (this.told.has(consequence) || this.told.has(WITHOUT_SAVING)) return;
    this.told.add(consequence);
    this.warn(`${error.message} ${consequence}`);
  }
}
