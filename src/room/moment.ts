import type { Scene } from '../engine/view/scene';

/** The table from one seat, after something has happened. */
export interface Moment {
  readonly scene: Scene;
  /** The narration since the last moment. */
  readonly lines: readonly string[];
  /** How many of the last lines are news, if the others only recap. */
  readonly news?: number;
  /** Whether it ends something that the rules paused for, such as a trick. */
  readonly endsPassage?: boolean;
  /**
   * - `deal`: a new round.
   * - `own move`: the viewer's decision, shown at once.
   * - `other move`: another seat's move, a forced one, or a later step of any move. It is paced.
   * - `jump`: a resume, an undo or a step of a replay. `lines` replace the narration on show.
   * - `look`: the table on request. Line mode tells all of it.
   * - `peek`: the same table with the hidden cards up.
   */
  readonly cause: 'deal' | 'own move' | 'other move' | 'jump' | 'look' | 'peek';
}

/** One move, deal or jump: a moment for each pause that the rules make in it, and one for its end. */
export type Update = readonly Moment[];

/** What a room wants of a person now. `answer` is a yes or no to another person's request. */
export type Due = 'move' | 'next round' | 'answer' | 'wait' | 'over';

export type Rewind = 'undo' | 'redo' | 'restart';
