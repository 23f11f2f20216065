/** Standard errors that are taken off each slope, so that what does not matter is left out. */
const PENALTY = 1.2;
const SWEEPS = 20;

/** Some of the inputs, by index. The others are 0. */
export interface Inputs {
  readonly indexes: readonly number[];
  readonly values: readonly number[];
}

/** A straight line through weighted samples, fitted by the lasso. The earlier samples fade. */
export class Regression {
  readonly slopes: Float64Array;
  /** The target's standard deviation. */
  deviation = 0;
  private intercept = 0;
  /** Weighted sums over the samples. The target has the index after the last input's. */
  private count = 0;
  private readonly sums: Float64Array;
  private readonly products: Float64Array[] = [];
  private readonly target: number;

  /** `caution` is added to each input's sum of squares, and holds a rare input's slope down. */
  constructor(
    inputs: number,
    private readonly caution: number = 1e-6,
  ) {
    this.slopes = new Float64Array(inputs);
    this.sums = new Float64Array(inputs + 1);
    this.target = inputs;
  }

  predict({ indexes, values }: Inputs): number {
    let total = this.intercept;
    for (let i = 0; i < indexes.length; i++) total += values[i] * this.slopes[indexes[i]];
    return total;
  }

  add({ indexes, values }: Inputs, target: number, weight: number = 1): void {
    const { length } = indexes;
    this.count += weight;
    for (let i = 0; i <= length; i++) {
      const index = i < length ? indexes[i] : this.target;
      const value = (i < length ? values[i] : target) * weight;
      const row = (this.products[index] ??= new Float64Array(this.sums.length));
      this.sums[index] += value;
      for (let j = i; j < length; j++) row[indexes[j]] += value * values[j];
      row[this.target] += value * target;
    }
  }

  /** Fits the line, starting from the last fit. The samples then keep this share of their weight. */
  fit(kept: number = 1): void {
    const { slopes, sums, target, count } = this;
    if (count === 0) return;
    const used = [...slopes.keys()].filter((index) => this.products[index] !== undefined);
    this.deviation = Math.sqrt(Math.max(0, this.covariance(target, target)) / count);
    this.descend(used);
    this.intercept = used.reduce((rest, i) => rest - slopes[i] * sums[i], sums[target]) / count;
    this.count *= kept;
    for (const row of [sums, ...[...used, target].map((index) => this.products[index])]) {
      for (let j = 0; j < row.length; j++) row[j] *= kept;
    }
  }

  /** Gives each slope in turn its best value, with the others as they are. */
  private descend(used: readonly number[]): void {
    const { slopes } = this;
    const rows = used.map((i) => [...used, this.target].map((j) => this.covariance(i, j)));
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      rows.forEach((row, i) => {
        let unexplained = row[used.length];
        for (let j = 0; j < used.length; j++) if (j !== i) unexplained -= slopes[used[j]] * row[j];
        const squares = Math.max(0, row[i]) + this.caution;
        const sure = Math.abs(unexplained) - PENALTY * this.deviation * Math.sqrt(squares);
        slopes[used[i]] = (Math.sign(unexplained) * Math.max(0, sure)) / squares;
      });
    }
  }

  /** Summed, not averaged. Each product is kept once, in the row of whichever input came first. */
  private covariance(i: number, j: number): number {
    const product = this.products[i][j] + (i === j ? 0 : this.products[j][i]);
    return product - (this.sums[i] * this.sums[j]) / this.count;
  }
}
