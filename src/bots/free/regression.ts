/** Holds the weights near 0 until there is evidence, in the samples' units of weight. */
const RIDGE = 1;
const SWEEPS = 40;

/** A least-squares line through samples, in which the earlier ones fade. */
export class Regression {
  private readonly weights: Float64Array;
  /** The normal equations: a row for each input, with its products and then its target's. */
  private readonly rows: Float64Array[];

  constructor(inputs: number) {
    this.weights = new Float64Array(inputs);
    this.rows = Array.from({ length: inputs }, () => new Float64Array(inputs + 1));
  }

  predict(inputs: readonly number[]): number {
    let total = 0;
    for (let i = 0; i < inputs.length; i++) total += inputs[i] * this.weights[i];
    return total;
  }

  add(inputs: readonly number[], target: number, weight: number): void {
    for (let i = 0; i < inputs.length; i++) {
      if (inputs[i] === 0) continue;
      const row = this.rows[i];
      const input = inputs[i] * weight;
      for (let j = 0; j < inputs.length; j++) row[j] += input * inputs[j];
      row[inputs.length] += input * target;
    }
  }

  /** Fits the line by Gauss-Seidel sweeps from the last fit. The samples then keep this share. */
  fit(kept: number): void {
    const { weights, rows } = this;
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      rows.forEach((row, i) => {
        let error = row[weights.length] - RIDGE * weights[i];
        for (let j = 0; j < weights.length; j++) error -= row[j] * weights[j];
        weights[i] += error / (row[i] + RIDGE);
      });
    }
    for (const row of rows) row.forEach((sum, j) => (row[j] = sum * kept));
  }
}
