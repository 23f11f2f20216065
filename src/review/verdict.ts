import type { Move } from '../engine/run/moves';

/** What one way of pricing makes of a decision. */
export interface Verdict {
  /** The moves that were played, if none were found to be better. */
  readonly best: readonly Move[];
  readonly cost: number;
  readonly error: number;
  /** What the round was expected to bring, with the best move. */
  readonly expected: number;
  /** How the best move was seen to be better, in words. */
  readonly evidence?: string;
}

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

/** The standard error of the mean. */
export function errorOf(values: readonly number[]): number {
  const mean = meanOf(values);
  const variance = meanOf(values.map((value) => (value - mean) ** 2));
  return Math.sqrt(variance / Math.max(1, values.length - 1));
}
