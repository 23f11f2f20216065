export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

export interface Lengths {
  readonly mean: number;
  readonly min: number;
  readonly max: number;
  readonly histogram: readonly Bin[];
}

const MOST_BINS = 10;

/** Counts games by their length. */
export class Histogram {
  private readonly counts = new Map<number, number>();

  add(length: number): void {
    this.counts.set(length, (this.counts.get(length) ?? 0) + 1);
  }

  /** `null` with no game. */
  summary(): Lengths | null {
    const counts = [...this.counts].sort(([a], [b]) => a - b);
    if (counts.length === 0) return null;
    const [min, max] = [counts[0][0], counts[counts.length - 1][0]];
    const width = binWidth(min, max);
    const first = Math.floor(min / width);
    const bins = new Array<number>(Math.floor(max / width) - first + 1).fill(0);
    let [total, played] = [0, 0];
    for (const [length, games] of counts) {
      bins[Math.floor(length / width) - first] += games;
      total += length * games;
      played += games;
    }
    const histogram = bins.map((games, bin) => {
      const from = (first + bin) * width;
      return { from: Math.max(from, min), to: Math.min(from + width - 1, max), games };
    });
    return { mean: total / played, min, max, histogram };
  }
}

/** The least of 1, 2, 5, 10, 20, ... that needs few enough bins. */
function binWidth(min: number, max: number): number {
  const fits = (width: number): boolean =>
    Math.floor(max / width) - Math.floor(min / width) < MOST_BINS;
  for (let power = 1; ; power *= 10) {
    const width = [power, 2 * power, 5 * power].find(fits);
    if (width !== undefined) return width;
  }
}
