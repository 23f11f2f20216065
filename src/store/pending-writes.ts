import { LockedError, waitForLock } from './lock';

/** Brings a file up to date. It may be run any number of times. */
type Write = () => void;

const RETRY_LOCKED_MS = 10;
const RETRY_FAILED_MS = 1000;
const WITHOUT_SAVING = 'Play goes on without saving.';

/** Runs writes, and tries those that fail again until they succeed. */
export class PendingWrites {
  private readonly retries = new Map<Write, { consequence: string; timer: NodeJS.Timeout }>();
  private readonly told = new Set<string>();
  private isWaiting = false;

  /** `onWaiting` is told when writes begin to wait, and when none is left. */
  constructor(
    private readonly warn: (message: string) => void,
    private readonly onWaiting?: (isWaiting: boolean) => void,
  ) {}

  /** Runs a write now or, failing that, as soon as it can be done. Returns why it has to wait. */
  run(write: Write, consequence: string = WITHOUT_SAVING): Error | undefined {
    this.cancel(write);
    try {
      write();
      return undefined;
    } catch (error) {
      this.postpone(write, consequence, error as Error);
      return error as Error;
    } finally {
      if (this.isWaiting !== this.retries.size > 0) this.onWaiting?.(!this.isWaiting);
      this.isWaiting = this.retries.size > 0;
    }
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
    // Once a game cannot be saved, other failures are no news.
    if (isLocked || this.told.has(consequence) || this.told.has(WITHOUT_SAVING)) return;
    this.told.add(consequence);
    this.warn(`${error.message} ${consequence}`);
  }
}
