import type { Seen } from '../table/seen';
import type { AnyTable } from './command';
import type { PastMove } from './strategy';

/** The table after a deal or a move. `t` is good only until the next step. */
export interface PastStep<T> {
  readonly t: Seen<T>;
  /** By seat. */
  readonly names: readonly string[];
  /** Absent after a deal. */
  readonly move?: PastMove;
}

/** A game to be written out, with no more in it than its reader may know. */
export interface PastGame<T> {
  /** Plays it again from the first deal. */
  steps(): Iterable<PastStep<T>>;
}

/** The files that other programs have for a game. Each function refuses with a `FormatError`. */
export interface Format<T extends AnyTable> {
  /** What `export` prints. */
  write(past: PastGame<T>): string;
  /** What `export --moves` prints. The default is the moves as they are typed. */
  writeMoves?(past: PastGame<T>): string;
  /** Reads the file of `--board`, and gives a position for `layOut`, which is kept in the save. */
  readBoard?(text: string, options: T['options']): string;
  /** Instead of `deal`, starts a round from a position that was read. */
  layOut?(t: T, position: string): void;
}
