import type { Seat } from '../../cards/card';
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

/** One round from another program's file. `seats` has the seat of each of its `players`. */
export interface RecordedRound<T> {
  /** In a file of several: "Hand 3". */
  readonly title?: string;
  /** In the order of play, each with whether the file has their cards. */
  readonly players: readonly { readonly name: string; readonly isKnown: boolean }[];
  /** For `layOut`. The round must be over once its moves have been made. */
  position(seats: readonly Seat[]): string;
  readonly moves: readonly {
    /** How a refusal names it. */
    readonly source: string;
    /** The command for the seat to act, or `undefined` if this step of the record is no move. */
    play(t: Seen<T>, seats: readonly Seat[]): string | undefined;
  }[];
}

/** The files of played rounds that `replay`, `review` and `export` open as they do a save. */
export interface Histories<T> {
  /** In lower case: `['.phh']`. */
  readonly extensions: readonly string[];
  /** Tells such a file by its text, when it has another name. */
  readonly signature?: RegExp;
  read(text: string, parseToml: (text: string) => Record<string, unknown>): RecordedRound<T>[];
  /** A command of a round as a review should show it, if not as it is typed. */
  asShown?(command: string, position: string): string;
}

/** The files that other programs have for a game. Each function refuses with a `FormatError`. */
export interface Format<T extends AnyTable> {
  /** What `export` prints. */
  write(past: PastGame<T>): string;
  /** What `export --moves` prints. The default is the moves as they are typed. */
  writeMoves?(past: PastGame<T>): string;
  /** Reads the file of `--board`, and gives a position for `layOut`, which is kept in the save. */
  readBoard?(text: string, options: T['options']): string;
  /** Options for a game that starts from a board, unless `--rule` says otherwise. */
  readonly boardRules?: Partial<T['options']>;
  /** For a patience: what the word `board` prints. */
  writeBoard?(t: Seen<T>): string;
  /** Instead of `deal`, starts a round from a position that was read. */
  layOut?(t: T, position: string): void;
  readonly histories?: Histories<T>;
}
