import type { Lanes } from './lanes';

const PATIENCE_SECONDS = 60;

/** Notices a thread that is stuck inside one move, where no count of moves can catch it. */
export class Watchdog {
  private readonly timer = setInterval(() => this.look(), 1000);
  private readonly seen: { beats: number; seconds: number }[];

  constructor(
    private readonly lanes: Lanes,
    private readonly onStuck: (game: number, why: string) => void,
  ) {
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
      if (!isStill || seconds < PATIENCE_SECONDS) return;
      this.onStuck(
        game,
        `Play stood still for ${seconds} seconds: a rule or a bot may be looping.`,
      );
    });
  }
}
