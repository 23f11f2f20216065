const STOP = 0;
const CLAIMED = 1;

const GAME = 0;
const ROUNDS = 1;
const HEARTBEATS = 2;
/** A cache line each, so that threads do not slow one another. */
const STATUS_BYTES = 64;

const IDLE = -1;

/** One thread's signs of life. */
export class ThreadStatus {
  constructor(
    private readonly control: Int32Array,
    private readonly cells: Float64Array,
  ) {}

  /** The index of the game in play, if there is one. */
  get game(): number | undefined {
    return this.cells[GAME] === IDLE ? undefined : this.cells[GAME];
  }

  set game(index: number | undefined) {
    this.cells[GAME] = index ?? IDLE;
  }

  /** Played by this thread in all, as of its last heartbeat. */
  get rounds(): number {
    return this.cells[ROUNDS];
  }

  get heartbeats(): number {
    return this.cells[HEARTBEATS];
  }

  /** Shows that play goes on, and returns whether it should. */
  heartbeat(rounds: number = this.rounds): boolean {
    this.cells[ROUNDS] = rounds;
    this.cells[HEARTBEATS]++;
    return Atomics.load(this.control, STOP) === 0;
  }
}

/** Memory that the threads share. A busy thread answers no message, but it can be seen here. */
export class ThreadStatuses {
  readonly all: readonly ThreadStatus[];
  private readonly control: Int32Array;

  constructor(readonly memory: SharedArrayBuffer) {
    this.control = new Int32Array(memory, 0, 2);
    this.all = Array.from(
      { length: memory.byteLength / STATUS_BYTES - 1 },
      (_, status) =>
        new ThreadStatus(this.control, new Float64Array(memory, (status + 1) * STATUS_BYTES, 3)),
    );
  }

  static for(threads: number): ThreadStatuses {
    const statuses = new ThreadStatuses(new SharedArrayBuffer((threads + 1) * STATUS_BYTES));
    for (const status of statuses.all) status.game = undefined;
    return statuses;
  }

  claim(): ThreadStatus {
    return this.all[Atomics.add(this.control, CLAIMED, 1) % this.all.length];
  }

  stop(): void {
    Atomics.store(this.control, STOP, 1);
  }
}

const LEAST_PATIENCE_SECONDS = 60;
/** Slower than any search, so that a huge budget is not taken for a loop. */
const SIMULATIONS_A_SECOND = 200;

/** Notices a thread that is stuck inside one move, where no count of moves can catch it. */
export class Watchdog {
  private readonly timer = setInterval(() => this.look(), 1000);
  private readonly patience: number;
  private readonly seen: { heartbeats: number; seconds: number }[];

  constructor(
    private readonly statuses: ThreadStatuses,
    budget: number | undefined,
    private readonly onStuck: (game: number, why: string) => void,
    /** The seconds that a program may take, which has an alarm of its own. */
    allowed: number = 0,
  ) {
    const searching = (budget ?? 0) / SIMULATIONS_A_SECOND;
    this.patience = allowed + Math.max(LEAST_PATIENCE_SECONDS, searching);
    this.seen = statuses.all.map(() => ({ heartbeats: 0, seconds: 0 }));
  }

  stop(): void {
    clearInterval(this.timer);
  }

  /** Counts looks and not the clock, so that Ctrl-Z or a closed lid raises no alarm. */
  look(): void {
    this.statuses.all.forEach(({ game, heartbeats }, status) => {
      const isStill = game !== undefined && heartbeats === this.seen[status].heartbeats;
      const seconds = isStill ? this.seen[status].seconds + 1 : 0;
      this.seen[status] = { heartbeats, seconds };
      if (!isStill || seconds < this.patience) return;
      this.onStuck(
        game,
        `Play stood still for ${seconds} seconds: a rule or a bot may be looping.`,
      );
    });
  }
}
