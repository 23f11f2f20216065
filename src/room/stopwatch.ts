import type { SaveRecord } from './records';

/** The time spent on one game, over all its sittings. It is saved with each move. */
export class Stopwatch {
  private saved: number;
  /** In milliseconds: when the game would have begun, had it all been played in this sitting. */
  private origin: number | undefined = undefined;

  constructor(records: readonly SaveRecord[]) {
    const timed = records.findLast((record) => 'seconds' in record);
    this.saved = (timed && 'seconds' in timed && timed.seconds) || 0;
  }

  /** In whole seconds, as of the last move. */
  get atLastMove(): number {
    return this.saved;
  }

  get now(): number {
    return this.origin === undefined ? this.saved : (performance.now() - this.origin) / 1000;
  }

  start(): void {
    this.origin ??= performance.now() - this.saved * 1000;
  }

  /** What to save with a move. Nothing, if the watch has not been started. */
  noteMove(): { seconds?: number } {
    this.saved = Math.floor(this.now);
    return this.origin === undefined ? {} : { seconds: this.saved };
  }
}
