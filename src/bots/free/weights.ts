/** The weight of a feature that is worth one standard deviation of the gains. */
const SHARPNESS = 20;
const MAX_WEIGHT = 8;
/** Added to a feature's exposure, so that one which has seldom mattered counts for less. */
const CAUTION = 10;

/** By feature, how much more of it a chosen move had than habit expected. */
export interface Surprise {
  readonly indexes: readonly number[];
  readonly amounts: readonly number[];
}

/**
 * What each feature of a move is worth: the slope of the gain against the feature's surprise. It is
 * measured against the spread of the gains, so it needs no tuning to a game's points, and one
 * standard error is taken off, so a feature that does not matter stays near 0.
 */
export class Weights {
  readonly values: Float64Array;
  /** By feature, the sums of surprise times gain, of its square, and of the surprise's square. */
  private readonly evidence: Float64Array;
  private readonly noise: Float64Array;
  private readonly exposure: Float64Array;
  /** The surprise being added up, and the features that it has touched. */
  private readonly pending: Float64Array;
  private touched: number[] = [];

  constructor(size: number) {
    this.values = new Float64Array(size);
    this.evidence = new Float64Array(size);
    this.noise = new Float64Array(size);
    this.exposure = new Float64Array(size);
    this.pending = new Float64Array(size);
  }

  addSurprise(index: number, amount: number): void {
    if (amount === 0) return;
    if (this.pending[index] === 0) this.touched.push(index);
    this.pending[index] += amount;
  }

  takeSurprise(): Surprise {
    const { pending, touched: indexes } = this;
    const amounts: number[] = [];
    for (const index of indexes) {
      amounts.push(pending[index]);
      pending[index] = 0;
    }
    this.touched = [];
    return { indexes, amounts };
  }

  /** `gain` is how much better than expected the surprising move turned out. */
  learn({ indexes, amounts }: Surprise, gain: number): void {
    const { evidence, noise, exposure } = this;
    for (let i = 0; i < indexes.length; i++) {
      const sample = amounts[i] * gain;
      evidence[indexes[i]] += sample;
      noise[indexes[i]] += sample * sample;
      exposure[indexes[i]] += amounts[i] * amounts[i];
    }
  }

  /** Brings what has been learned into the weights. */
  fit(): void {
    const { values, evidence, noise, exposure } = this;
    for (let i = 0; i < values.length; i++) {
      const sure = Math.abs(evidence[i]) - Math.sqrt(noise[i]);
      const slope = sure > 0 ? sure / Math.sqrt(noise[i] * (exposure[i] + CAUTION)) : 0;
      values[i] = Math.sign(evidence[i]) * Math.min(MAX_WEIGHT, SHARPNESS * slope);
    }
  }
}
