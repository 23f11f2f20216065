import type { Lanes } from './lanes';

const LEAST_PATIENCE_SECONDS = 60;
/** Slower than any search, so that a huge budget is not taken for a loop. */
const SIMULATIONS_A_SECOND = 200;

/** Notices a thread that is stuck inside one move, where no count of moves can catch it. */
export class Watchdog {
  private readonly timer = setInterval(() => this.look(), 1000);
  private readonly patience: number;
  private readonly seen: { beats: number; seconds: number }[];

  constructor(
    private readonly lanes: Lanes,
    budget: number | undefined,
    private readonly onStuck: (game: number, why: string) => void,
  ) {
    this.patience = Math.max(LEAST_PATIENCE_SECONDS, (budget ?? 0) / SIMULATIONS_A_SECOND);
    this.seen = lanes.all.map(() => ({ beats: 0, seconds: 0 }));
  }

  stop(): void {
    clearInterval(this.timer);
  }

  /** Counts looks and not the clock, so that Ctrl-Z or a closed lid raises no alarm. */
  look(): void {
    this.lanes.all.forEach(({ game, beats }, lane) => {
      const isStill = game !== undefined && beats === this.seen[lane].beats;
      const seconds = isStill ? this.seen[lane].seconds + 1 : 0;
      this.seen[lane] = { beats, seconds };
      if (!isStill || seconds < this.patience) return;
      this.onStuck(
        game,
        `Play stood still for ${seconds} seconds: a rule or a bot may be looping.`,
      );
    });
  }
}
