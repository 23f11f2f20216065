import { Regression } from './regression';
import type { Inputs } from './regression';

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
