import type { Seat } from '../../cards/card';
import type { Move } from '../run/moves';
import type { Policy, Situation } from './strategy';

/** What a move is expected to bring by the end of the round, in the review's unit. */
export interface Appraisal {
  readonly mean: number;
  /** Its standard error. Leave it out if the mean is exact. */
  readonly error?: number;
}

/** How a review prices a game's decisions. Every part has a default. */
export interface Reviewing<T> {
  /** `'point'` (the default), `'chip'`, `'life/lives'` or `'chance of winning'`. */
  readonly unit?: string;
  /** Commands that are a matter of taste, such as the size of a stake. */
  readonly unpriced?: readonly string[];
  /** One for each move, instead of playouts. `undefined` leaves this decision to them. */
  appraise?(situation: Situation<T>, moves: readonly Move[]): readonly Appraisal[] | undefined;
  /** Plays the playouts. By default, that of `hard`'s search, or a quick level, or the free opponent. */
  readonly policy?: Policy<T>;
  /** A round's result for a seat, in the unit. The default is its lead in `t.points`. */
  evaluate?(t: T, seat: Seat): number;
  /** What a seat's lasting counts, such as bags, will be worth in later rounds. Only prices count it. */
  carriedOver?(t: T, seat: Seat): number;
  /** As for `compareMoves`: makes each guess fit the others' play. */
  redeal?(situation: Situation<T>): (t: T) => void;
}
