import type { Seat } from '../../cards/card';
import type { Due } from '../moment';
import type { Room } from '../room';

/** In seconds. */
export interface TimeLimits {
  /** How long a seat waits for its person before a bot plays it. */
  readonly grace: number;
  /** How long a move may take, if there is any limit. */
  readonly clock?: number;
}

/** A request that has no answer by then is refused. */
const ANSWER_SECONDS = 30;

/** Sees that a room waits for nobody without end, if they are gone or if there is a clock. */
export class Timekeeper {
  private readonly turns = new Map<Seat, { due: Due; timer?: NodeJS.Timeout }>();
  private readonly absences = new Map<Seat, NodeJS.Timeout>();

  constructor(
    private readonly room: Room,
    private readonly limits: TimeLimits,
  ) {
    room.onChange = (mover) => this.startClocks(mover);
    this.startClocks();
  }

  /** Gives the seat to a bot when the grace period ends, and then calls `onAway`. */
  left(seat: Seat, onAway: () => void): void {
    if (this.absences.has(seat) || this.room.isAway(seat)) return;
    const timer = this.after(this.limits.grace, () => {
      if (this.room.recorded.finished) return;
      onAway();
      this.room.setAway(seat, true);
    });
    this.absences.set(seat, timer);
  }

  returned(seat: Seat): void {
    clearTimeout(this.absences.get(seat));
    this.absences.delete(seat);
    this.room.setAway(seat, false);
  }

  stop(): void {
    this.room.onChange = undefined;
    for (const { timer } of this.turns.values()) clearTimeout(timer);
    for (const timer of this.absences.values()) clearTimeout(timer);
  }

  /** A person's time runs from when something falls due, and afresh after each of their moves. */
  private startClocks(mover?: Seat): void {
    const { clock } = this.limits;
    const limits = { move: clock, 'next round': clock, answer: ANSWER_SECONDS };
    for (const seat of this.room.people) {
      const [due, running] = [this.room.dueFrom(seat), this.turns.get(seat)];
      if (running?.due === due && seat !== mover) continue;
      clearTimeout(running?.timer);
      const seconds = due === 'wait' || due === 'over' ? undefined : limits[due];
      const timer = seconds ? this.after(seconds, () => this.room.timeOut(seat)) : undefined;
      this.turns.set(seat, { due, timer });
    }
  }

  private after(seconds: number, act: () => void): NodeJS.Timeout {
    return setTimeout(act, seconds * 1000);
  }
}
