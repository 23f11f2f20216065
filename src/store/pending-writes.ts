import { LockedError } from './lock';

/** Brings a file up to date. It may be run any number of times. */
type Write = () => void;

const RETRY_LOCKED_MS = 100;
const RETRY_FAILED_MS = 2000;
/** Each waits a moment for the lock, so together they outlast any. */
const TRIES_WHEN_LOCKED = 50;

/** Runs writes, and tries those that fail again until they succeed. Only the first failure is told. */
export class PendingWrites {
  private readonly pending = new Set<Write>();
  private timer: NodeJS.Timeout | undefined = undefined;
  private hasWarned = false;

  constructor(private readonly warn: (message: string) => void) {}

  /** Runs a write now or, failing that, as soon as it can be done. */
  run(write: Write): void {
    const outcome = this.attempt(write);
    if (outcome === 'done') return;
    const delay = outcome === 'locked' ? RETRY_LOCKED_MS : RETRY_FAILED_MS;
    if (outcome === 'locked') this.stop();
    this.timer ??= setTimeout(() => this.retry(), delay).unref();
  }

  /** Tries all that are left, and waits for their locks: for when a game or the program ends. */
  flush(): void {
    for (const write of [...this.pending]) {
      let tries = TRIES_WHEN_LOCKED;
      while (this.attempt(write) === 'locked' && tries > 0) tries--;
    }
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private retry(): void {
    this.stop();
    for (const write of [...this.pending]) this.run(write);
  }

  private attempt(write: Write): 'done' | 'locked' | 'failed' {
    try {
      write();
      this.pending.delete(write);
      return 'done';
    } catch (error) {
      this.pending.add(write);
      if (error instanceof LockedError) return 'locked';
      if (!this.hasWarned) this.warn(`${(error as Error).message} Play goes on without saving.`);
      this.hasWarned = true;
      return 'failed';
    }
  }
}
