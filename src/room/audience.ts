import memoize from 'lodash/memoize';
import type { Seat } from '../cards/card';
import { isArranged } from '../engine/define/setup';
import type { Journal } from '../engine/knowledge/journal';
import type { Draft } from '../engine/match/draft';
import type { LiveMatch } from '../engine/match/live-match';
import type { Scene } from '../engine/view/scene';
import { Changes } from './changes';
import type { Due, Moment, Update } from './moment';
import type { RecordedMatch } from './recorded-match';

/** What an audience needs of its room. */
interface Shown {
  readonly match: LiveMatch;
  readonly recorded: RecordedMatch;
  readonly draft: Draft;
  scene(seat: Seat): Scene;
}

/** Why the table changes. Only the `mover` hears the `preface`. */
interface Occasion {
  readonly cause: Moment['cause'];
  readonly mover?: Seat;
  readonly preface?: string;
}

/** After a jump, this much narration is enough to pick up the thread. */
export const RECAP_ENTRIES = 8;
/** Someone who is this many updates behind skips them, so that no queue grows without end. */
const MOST_UNTAKEN = 200;

/** Everyone who is looking at a match. Each is sent their own moments of it. */
export class Audience {
  readonly feeds = new Set<Feed>();

  constructor(private readonly room: Shown) {}

  /** Shows everyone the table afresh, after moves were taken back or made again. */
  jump(): void {
    for (const feed of this.feeds) this.startAfresh(feed, 'jump');
  }

  /** Makes a change, and sends what it looked like. */
  publish(change: () => void, occasion: Occasion): void {
    const { match, recorded } = this.room;
    match.journal.onPause = () =>
      this.capture((seat) => withClock(match.scene(seat), recorded), occasion);
    try {
      change();
    } finally {
      match.journal.onPause = undefined;
    }
    this.capture((seat) => this.room.scene(seat), occasion);
    this.send();
  }

  /** Adds a line to what each viewer is told, with nothing changed on the table. */
  tell(lineFor: (viewer: Seat) => string): void {
    const { room } = this;
    const sceneFor = memoize((seat: Seat) => room.scene(seat));
    for (const feed of this.feeds) {
      feed.capture(sceneFor(feed.seat), this.journalOf(feed), 'other move', [lineFor(feed.seat)]);
    }
    this.send();
  }

  /** Shows one seat its own table after a change that nobody else may know of. */
  confide(seat: Seat, preface: string[]): void {
    for (const feed of this.feeds) {
      if (feed.seat !== seat) continue;
      feed.capture(this.room.scene(seat), this.journalOf(feed), 'own move', preface);
      this.sendTo(feed);
    }
  }

  /** Drops what is queued for the table as it is, with the narration from an entry, or a recap. */
  startAfresh(feed: Feed, cause: 'deal' | 'jump', from?: number): void {
    const journal = this.journalOf(feed);
    const usual = cause === 'deal' ? 0 : Math.max(0, journal.length - RECAP_ENTRIES);
    feed.startAfresh(from ?? usual);
    feed.capture(this.room.scene(feed.seat), journal, cause, [], from !== undefined);
    feed.send();
  }

  wake(): void {
    for (const feed of this.feeds) feed.wake();
  }

  private journalOf({ seat }: Feed): Journal {
    return this.room.draft.matchFor(seat).journal;
  }

  /** The watchers share one scene. */
  private capture(sceneOf: (seat: Seat) => Scene, { cause, mover, preface }: Occasion): void {
    const sceneFor = memoize(sceneOf);
    for (const feed of this.feeds) {
      const isMover = feed.seat === mover;
      const seenAs = cause === 'own move' && !isMover ? 'other move' : cause;
      const lines = isMover && preface ? [preface] : [];
      feed.capture(sceneFor(feed.seat), this.room.match.journal, seenAs, lines);
    }
  }

  private send(): void {
    for (const feed of this.feeds) this.sendTo(feed);
  }

  private sendTo(feed: Feed): void {
    if (feed.untaken < MOST_UNTAKEN) feed.send();
    else this.startAfresh(feed, 'jump');
  }
}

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

/** Gives a patience its clock and, for someone alone, the seed as the name of its deal. */
export function withClock(scene: Scene, recorded: RecordedMatch): Scene {
  const { stopwatch, finished, setup, isShared } = recorded;
  if (scene.patience === undefined) return scene;
  const seconds = finished ? stopwatch.atLastMove : stopwatch.now;
  const { deal = isShared || isArranged(setup) ? undefined : setup.seed } = scene.patience;
  return { ...scene, patience: { ...scene.patience, deal, seconds } };
}
