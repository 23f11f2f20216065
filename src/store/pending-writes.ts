import { LockedError, waitForLock } from './lock';
import { reasonFor } from './text-file';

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
