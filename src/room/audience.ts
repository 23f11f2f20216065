import memoize from 'lodash/memoize';
import type { Seat } from '../cards/card';
import type { LiveMatch } from '../engine/match/live-match';
import type { Scene } from '../engine/view/scene';
import type { Feed } from './feed';
import type { Moment } from './moment';
import { withClock } from './patience-clock';
import type { RecordedMatch } from './recorded-match';

/** What an audience needs of its room. */
interface Shown {
  readonly match: LiveMatch;
  readonly recorded: RecordedMatch;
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
      feed.capture(sceneFor(feed.seat), room.match.journal, 'other move', [lineFor(feed.seat)]);
    }
    this.send();
  }

  /** Drops what is queued for the table as it is, with the narration from an entry, or a recap. */
  startAfresh(feed: Feed, cause: 'deal' | 'jump', from?: number): void {
    const { journal } = this.room.match;
    const usual = cause === 'deal' ? 0 : Math.max(0, journal.length - RECAP_ENTRIES);
    feed.startAfresh(from ?? usual);
    feed.capture(this.room.scene(feed.seat), journal, cause, [], from !== undefined);
    feed.send();
  }

  wake(): void {
    for (const feed of this.feeds) feed.wake();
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
    for (const feed of this.feeds) {
      if (feed.untaken < MOST_UNTAKEN) feed.send();
      else this.startAfresh(feed, 'jump');
    }
  }
}
