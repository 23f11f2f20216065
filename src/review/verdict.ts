import type { Move } from '../engine/define/strategy';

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

/** Two whole commands. They are the same list where the best move was played. */
export interface Rivals {
  readonly played: readonly Move[];
  readonly best: readonly Move[];
}
