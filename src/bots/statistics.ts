/** 0 for no values. */
export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

/** Of an even number of values, the higher of the middle two. */
export function medianOf(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Of these values themselves, with no correction for their being a sample. */
export function deviationOf(values: readonly number[]): number {
  return Math.sqrt(scatterOf(values) / Math.max(1, values.length));
}

/** The mean of independent samples, and its standard error. */
export function estimateOf(samples: readonly number[]): { mean: number; error: number } {
  const error = samples.length > 1 ? standardError(scatterOf(samples), samples.length) : 0;
  return { mean: meanOf(samples), error };
}

/** Of a mean of `count` observations in independent groups. `scatter` sums the squared deviations. */
export function standardError(scatter: number, groups: number, count: number = groups): number {
  return Math.sqrt((scatter * groups) / (groups - 1)) / count;
}

function scatterOf(values: readonly number[]): number {
  const mean = meanOf(values);
  return values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
}

/**
 * A mean and its standard error, from observations that come in groups. Those within a group may
 * be correlated, as games on the same deal are, so only whole groups count as independent.
 */
export class Estimate {
  groups = 0;
  private openTotal = 0;
  private openCount = 0;
  private total = 0;
  private count = 0;
  /** The other sums are taken about the first group's mean, so that large scores lose no precision. */
  private origin = 0;
  private excess = 0;
  private excessSquared = 0;
  private excessByCount = 0;
  private countSquared = 0;

  /** Adds `count` observations that sum to `total` to the open group. */
  add(total: number, count: number = 1): void {
    this.openTotal += total;
    this.openCount += count;
  }

  endGroup(): void {
    const { openTotal: total, openCount: count } = this;
    this.openTotal = this.openCount = 0;
    if (count === 0) return;
    if (this.groups++ === 0) this.origin = total / count;
    const excess = total - this.origin * count;
    this.total += total;
    this.count += count;
    this.excess += excess;
    this.excessSquared += excess * excess;
    this.excessByCount += excess * count;
    this.countSquared += count * count;
  }

  /** `null` with no observation. */
  get mean(): number | null {
    return this.count > 0 ? this.total / this.count : null;
  }

  /** `null` with fewer than two groups. */
  get error(): number | null {
    const shift = this.excess / this.count;
    // The sum over groups of (total - mean × count)².
    const scatter =
      this.excessSquared - 2 * shift * this.excessByCount + shift ** 2 * this.countSquared;
    return this.groups > 1 ? standardError(Math.max(0, scatter), this.groups, this.count) : null;
  }
}

/** With fewer independent observations than this, an interval would mislead. */
export const FEWEST_FOR_AN_INTERVAL = 5;

/** How many standard errors reach the ends of a 95% interval: Student's t, by Fisher's series. */
export function reachOfInterval(groups: number): number {
  const freedom = groups - 1;
  return 1.96 + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3;
}
