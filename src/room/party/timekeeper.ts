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
export const ANSWER_SECONDS = 30;

/** What is due from one person, from when it falls due until they move or something else is. */
export interface Turn {
  readonly number: number;
  readonly due: Due;
  readonly countdown: Countdown | undefined;
}

/** Runs a second at a time, so that nobody's time passes while the host's program is stopped. */
export class Countdown {
  private timer: NodeJS.Timeout | undefined = undefined;

  constructor(
    public seconds: number,
    private readonly onEnd: () => void,
    private readonly onTick: () => void = () => {},
  ) {
    this.schedule();
  }

  cancel(): void {
    clearTimeout(this.timer);
  }

  private schedule(): void {
    this.timer = setTimeout(() => this.tick(), Math.min(1, this.seconds) * 1000);
  }

  private tick(): void {
    this.seconds = Math.max(0, this.seconds - 1);
    if (this.seconds === 0) return this.onEnd();
    this.schedule();
    this.onTick();
  }
}

/** Sees that a room waits for nobody without end, if they are gone or if there is a clock. */
export class Timekeeper {
  private readonly turns = new Map<Seat, Turn>();
  private readonly absences = new Map<Seat, Countdown>();

  /** `onTick` is called each second that a person's time is running. */
  constructor(
    private readonly room: Room,
    private readonly limits: TimeLimits,
    private readonly onTick: (seat: Seat) => void,
  ) {
    room.onChange = (mover) => this.startClocks(mover);
    this.startClocks();
  }

  turnOf(seat: Seat): Turn | undefined {
    return this.turns.get(seat);
  }

  /** Gives the seat to a bot when the grace period ends, and then calls `onAway`. */
  left(seat: Seat, onAway: () => void): void {
    if (this.absences.has(seat) || this.room.isAway(seat)) return;
    const grace = new Countdown(this.limits.grace, () => {
      if (this.room.recorded.finished) return;
      onAway();
      this.room.setAway(seat, true);
    });
    this.absences.set(seat, grace);
  }

  returned(seat: Seat): void {
    this.absences.get(seat)?.cancel();
    this.absences.delete(seat);
    this.room.setAway(seat, false);
  }

  stop(): void {
    this.room.onChange = undefined;
    for (const { countdown } of this.turns.values()) countdown?.cancel();
    for (const grace of this.absences.values()) grace.cancel();
  }

  /** A person's time runs from when something falls due, and afresh after each of their moves. */
  private startClocks(mover?: Seat): void {
    for (const seat of this.room.people) {
      const [due, last] = [this.room.dueFrom(seat), this.turns.get(seat)];
      if (last?.due === due && seat !== mover) continue;
      last?.countdown?.cancel();
      const number = (last?.number ?? 0) + 1;
      this.turns.set(seat, { number, due, countdown: this.countdownFor(seat, due) });
    }
  }

  private countdownFor(seat: Seat, due: Due): Countdown | undefined {
    const { clock } = this.limits;
    const limits = { move: clock, 'next round': clock, answer: ANSWER_SECONDS };
    const seconds = due === 'wait' || due === 'over' ? undefined : limits[due];
    const timeOut = (): void => this.room.timeOut(seat);
    return seconds ? new Countdown(seconds, timeOut, () => this.onTick(seat)) : undefined;
  }
}
