import { LockedError, waitForLock } from './lock';

/** Brings a file up to date. It may be run any number of times. */
type Write = () => void;

const RETRY_LOCKED_MS = 10;
const RETRY_FAILED_MS = 1000;

/** Runs writes, and tries those that fail again until they succeed. Only the first failure is told. */
export class PendingWrites {
  private readonly retries = new Map<Write, NodeJS.Timeout>();
  private hasWarned = false;

  constructor(private readonly warn: (message: string) => void) {}

  /** Runs a write now or, failing that, as soon as it can be done. */
  run(write: Write): void {
    const failure = this.attempt(write);
    if (failure === undefined) return;
    const delay = failure instanceof LockedError ? RETRY_LOCKED_MS : RETRY_FAILED_MS;
    this.retries.set(write, setTimeout(() => this.run(write), delay).unref());
  }

  retryNow(): void {
    for (const write of [...this.retries.keys()]) this.run(write);
  }

  /** The last try, as the program ends. Only this one waits for a lock. */
  close(): void {
    for (const write of [...this.retries.keys()]) {
      const failure = this.attempt(write);
      if (!(failure instanceof LockedError)) continue;
      waitForLock(failure.file);
      this.attempt(write);
    }
  }

  private attempt(write: Write): Error | undefined {
    clearTimeout(this.retries.get(write));
    this.retries.delete(write);
    try {
      write();
      return undefined;
    } catch (error) {
      if (!(error instanceof LockedError)) this.warnOnce(error as Error);
      return error as Error;
    }
  }

  private warnOnce({ message }: Error): void {
    if (!this.hasWarned) this.warn(`${message} Play goes on without saving.`);
    this.hasWarned = true;
  }
}
