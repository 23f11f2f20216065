/**
 * A mean and its standard error, from observations that come in groups. Those within a group may
 * be correlated, as games on the same deal are, so only whole groups count as independent.
 */
export class Estimate {
  private readonly closed = new Moments();
  private total = 0;
  private count = 0;

  /** Adds `count` observations that sum to `total` to the open group. */
  add(total: number, count: number = 1): void {
    this.total += total;
    this.count += count;
  }

  endGroup(): void {
    if (this.count > 0) this.closed.add(this.total, this.count);
    this.total = this.count = 0;
  }

  get groups(): number {
    return this.closed.groups;
  }

  /** `null` with no observation. */
  get mean(): number | null {
    const { total, count } = this.closed;
    return count > 0 ? total / count : null;
  }

  /** `null` with fewer than two groups. */
  get error(): number | null {
    const { groups, count, scatter } = this.closed;
    return groups > 1 ? Math.sqrt((scatter * groups) / (groups - 1)) / count : null;
  }
}

/** Running sums, taken about the first group's mean so that large scores lose no precision. */
class Moments {
  groups = 0;
  total = 0;
  count = 0;
  private origin = 0;
  private excess = 0;
  private excessSquared = 0;
  private excessByCount = 0;
  private countSquared = 0;

  add(total: number, count: number): void {
    if (this.groups++ === 0) this.origin = total / count;
    const excess = total - this.origin * count;
    this.total += total;
    this.count += count;
    this.excess += excess;
    this.excessSquared += excess * excess;
    this.excessByCount += excess * count;
    this.countSquared += count * count;
  }

  /** The sum over groups of (total - mean × count)². */
  get scatter(): number {
    const shift = this.excess / this.count;
    const sum =
      this.excessSquared - 2 * shift * this.excessByCount + shift ** 2 * this.countSquared;
    return Math.max(0, sum);
  }
}

/** With fewer independent observations than this, an interval would mislead. */
export const FEWEST_FOR_AN_INTERVAL = 5;

/** How many standard errors reach the ends of a 95% interval: Student's t, by Fisher's series. */
export function reachOfInterval(groups: number): number {
  const freedom = groups - 1;
  return 1.96 + 2.372 / freedom + 2.823 / freedom ** 2 + 2.556 / freedom ** 3;
}
