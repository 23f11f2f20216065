const STOP = 0;
const CLAIMED = 1;

const GAME = 0;
const ROUNDS = 1;
const BEATS = 2;
/** A cache line each, so that threads do not slow one another. */
const LANE_BYTES = 64;

const IDLE = -1;

/** One thread's signs of life. */
export class Lane {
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

  /** Played by this thread in all, as of its last beat. */
  get rounds(): number {
    return this.cells[ROUNDS];
  }

  get beats(): number {
    return this.cells[BEATS];
  }

  /** Shows that play goes on, and returns whether it should. */
  beat(rounds: number = this.rounds): boolean {
    this.cells[ROUNDS] = rounds;
    this.cells[BEATS]++;
    return Atomics.load(this.control, STOP) === 0;
  }
}

/** Memory that the threads share. A busy thread answers no message, but it can be seen here. */
export class Lanes {
  readonly all: readonly Lane[];
  private readonly control: Int32Array;

  constructor(readonly memory: SharedArrayBuffer) {
    this.control = new Int32Array(memory, 0, 2);
    this.all = Array.from(
      { length: memory.byteLength / LANE_BYTES - 1 },
      (_, lane) => new Lane(this.control, new Float64Array(memory, (lane + 1) * LANE_BYTES, 3)),
    );
  }

  static for(threads: number): Lanes {
    const lanes = new Lanes(new SharedArrayBuffer((threads + 1) * LANE_BYTES));
    for (const lane of lanes.all) lane.game = undefined;
    return lanes;
  }

  claim(): Lane {
    return this.all[Atomics.add(this.control, CLAIMED, 1) % this.all.length];
  }

  stop(): void {
    Atomics.store(this.control, STOP, 1);
  }
}
