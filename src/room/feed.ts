import type { Seat } from '../cards/card';
import type { Journal } from '../engine/knowledge/journal';
import type { Scene } from '../engine/view/scene';
import type { Moment, Update } from './moment';

/** After a jump, this much narration is enough to pick up the thread. */
const RECAP_ENTRIES = 8;

/** One seat's updates, queued until its person takes them. Each line is told once. */
export class Feed {
  private updates: Update[] = [];
  private moments: Moment[] = [];
  /** How much of the journal has been told. */
  private heard = 0;
  private watcher: AbortController | undefined = undefined;

  constructor(readonly seat: Seat) {}

  /** Aborts when there is something new. */
  watch(): AbortSignal {
    if (this.updates.length > 0) return AbortSignal.abort();
    return (this.watcher ??= new AbortController()).signal;
  }

  take(): Update | undefined {
    return this.updates.shift();
  }

  /** Adds a moment to the update in the making. Only its first has `cause` and `preface`. */
  capture(scene: Scene, journal: Journal, cause: Moment['cause'], preface: string[] = []): void {
    const told = journal.lines(this.seat, this.heard);
    const isFirst = this.moments.length === 0;
    this.heard = journal.length;
    this.moments.push(
      isFirst
        ? { scene, lines: [...preface, ...told], cause }
        : { scene, lines: told, cause: 'other move' },
    );
  }

  /** Ends the update in the making. */
  send(): void {
    this.updates.push(this.moments);
    this.moments = [];
    this.wake();
  }

  /** Drops what is queued, for the table as it is: with all of its narration, or a recap. */
  startAfresh(scene: Scene, journal: Journal, cause: 'deal' | 'jump'): void {
    this.updates = [];
    this.heard = cause === 'deal' ? 0 : Math.max(0, journal.length - RECAP_ENTRIES);
    this.capture(scene, journal, cause);
    this.send();
  }

  wake(): void {
    this.watcher?.abort();
    this.watcher = undefined;
  }
}
