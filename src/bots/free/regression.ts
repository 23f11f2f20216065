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

/** The weight of a feature that is worth one standard deviation of the gains. */
const SHARPNESS = 20;
const CAUTION = 10;
/** Gains are raised to this power, or what merely raises the stakes would look like a reason. */
const DAMPING = 0.5;

/** By feature, how much more of it a chosen move had than habit expected. */
export interface Surprise extends Inputs {
  readonly weights: Weights;
}

/**
 * What each feature of one kind of choice is worth: the slope of the gain against the feature's
 * surprise. It is measured against the spread of the gains, so it suits any scale of points.
 */
export class Weights {
  readonly values: Float64Array;
  private readonly regression: Regression;
  /** The surprise being added up, and the features that it has touched. */
  private readonly pending: Float64Array;
  private readonly isTouched: Uint8Array;
  private touched: number[] = [];

  constructor(size: number) {
    this.values = new Float64Array(size);
    this.regression = new Regression(size, CAUTION);
    this.pending = new Float64Array(size);
    this.isTouched = new Uint8Array(size);
  }

  addSurprise(index: number, amount: number): void {
    if (amount === 0) return;
    if (this.isTouched[index] === 0) this.touched.push(index);
    this.isTouched[index] = 1;
    this.pending[index] += amount;
  }

  takeSurprise(): Surprise {
    const { pending, touched: indexes } = this;
    const values: number[] = [];
    for (const index of indexes) {
      values.push(pending[index]);
      pending[index] = this.isTouched[index] = 0;
    }
    this.touched = [];
    return { weights: this, indexes, values };
  }

  /** `gain` is how much better than expected the surprising move turned out. */
  learn(surprise: Surprise, gain: number): void {
    this.regression.add(surprise, Math.sign(gain) * Math.abs(gain) ** DAMPING);
  }

  /** Brings what has been learned into the weights. */
  fit(): void {
    const { regression } = this;
    regression.fit();
    const scale = regression.deviation > 0 ? SHARPNESS / regression.deviation : 0;
    regression.slopes.forEach((slope, i) => (this.values[i] = slope * scale));
  }
}
