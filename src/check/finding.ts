import type { MatchOptions } from '../engine/define/setup';

/** The sorts of fault that `checkGame` finds. Later releases may add more. */
export type FindingKind =
  | 'exception'
  | 'cards'
  | 'table'
  | 'stuck'
  | 'endless-round'
  | 'endless-game'
  | 'chance'
  | 'outside-state'
  | 'keys'
  | 'help'
  | 'wording'
  | 'leak'
  | 'allow'
  | 'refusal'
  | 'display'
  | 'strategy';

/** One thing that is wrong with a game. */
export interface Finding {
  readonly kind: FindingKind;
  /** What happened, with the file and line where they are known. */
  readonly message: string;
  /** What to change. */
  readonly advice: string;
  /**
   * Give `options` to `createMatch` and play `moves` to get there. Absent if the fault can be seen
   * without playing.
   */
  readonly example?: { readonly options: MatchOptions; readonly moves: readonly string[] };
}
