import { varianceOf } from '../bots/statistics';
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

/** The standard error of the mean. */
export function errorOf(values: readonly number[]): number {
  return Math.sqrt(varianceOf(values) / Math.max(1, values.length - 1));
}
