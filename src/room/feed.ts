import type { Seat } from '../cards/card';
import type { Journal } from '../engine/knowledge/journal';
import type { Scene } from '../engine/view/scene';
import { Changes } from './changes';
import type { Due, Moment, Update } from './moment';

/** One seat's updates, queued until its person takes them. Each line is told once. */
export class Feed {
  /** What was due from the person when they began to watch. */
  due: Due = 'wait';
  private updates: Update[] = [];
  private moments: Moment[] = [];
  /** How much of the journal has been told. */
  private heard = 0;
  private readonly changes = new Changes();

  constructor(readonly seat: Seat) {}

  get untaken(): number {
    return this.updates.length;
  }

  /** Aborts when there is something new. */
  watch(): AbortSignal {
    return this.updates.length > 0 ? AbortSignal.abort() : this.changes.next;
  }

  take(): Update | undefined {
    return this.updates.shift();
  }

  /** Adds a moment to the update in the making. Only its first has `cause` and `preface`. */
  capture(
    scene: Scene,
    journal: Journal,
    cause: Moment['cause'],
    preface: string[],
    isAllNews: boolean = false,
  ): void {
    const told = journal.lines(this.seat, this.heard);
    const isFirst = this.moments.length === 0;
    this.heard = journal.length;
    this.moments.push(
      isFirst
        ? { scene, lines: [...preface, ...told], cause, ...(isAllNews && { news: told.length }) }
        : { scene, lines: told, cause: 'other move' },
    );
  }

  /** Ends the update in the making. */
  send(): void {
    this.updates.push(this.moments);
    this.moments = [];
    this.wake();
  }

  /** Drops what is queued. The narration goes on from this entry of the journal. */
  startAfresh(from: number): void {
    this.updates = [];
    this.moments = [];
    this.heard = from;
  }

  wake(): void {
    this.changes.announce();
  }
}
