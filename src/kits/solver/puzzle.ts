/**
 * A game for one, as a search sees it: one position that changes, with moves that are numbers of
 * its own choosing.
 */
export interface Puzzle {
  /**
   * All that changes. A search goes back to a position by copying its numbers here. The first
   * three are the key: positions with the same key count as one.
   */
  readonly state: Int32Array;
  /** The moves worth trying, best first. If any move wins, one of these must. */
  moves(): readonly number[];
  play(move: number): void;
  isWon(): boolean;
}

/** `lost` is the verdict of a complete search. One that runs out of budget says `unknown`. */
export type Verdict = 'won' | 'lost' | 'unknown';

export interface SearchResult {
  readonly verdict: Verdict;
  /** The moves that win, if the verdict is `won`. */
  readonly line: readonly number[];
  /** How much of the budget was used. */
  readonly positions: number;
}
