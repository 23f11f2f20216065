import type { ThreadStatuses } from './thread-status';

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
  ) {
    this.patience = Math.max(LEAST_PATIENCE_SECONDS, (budget ?? 0) / SIMULATIONS_A_SECOND);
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
