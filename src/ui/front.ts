import type { Game } from '../engine/define/contract';
import type { Hint } from '../room/hint';
import type { Moment } from '../room/moment';
import type { Offer } from '../room/offers';

/** What the conversation is waiting for. Whatever the kind, the answer is text. */
export type Question = {
  readonly prompt: string;
  /** Withdraws the question when it aborts. What has been typed is kept for the next. */
  readonly until?: AbortSignal;
} & (
  | {
      readonly kind: 'command';
      /** The game's own. The first that takes cards is what a click on a card plays. */
      readonly offers: readonly Offer[];
      /** Those that work in every game, the most useful first. */
      readonly general: readonly Offer[];
      /** The move just hinted at, to be marked on the table. */
      readonly hint?: Hint;
      /** Something to say quietly about the position, once it is known. */
      readonly remark?: Promise<string>;
    }
  /** Answered `y` or `n`. */
  | { readonly kind: 'yes or no' }
  /** Answered `p`, `n` or `q`. */
  | {
      readonly kind: 'page';
      readonly title: string;
      /** Absent if the page is already on show. */
      readonly lines?: readonly string[];
      /** "page 2 of 4" */
      readonly position: string;
    }
  /** A round has ended. Answered with an empty line, or a general command. */
  | { readonly kind: 'go on'; readonly general: readonly Offer[] }
  /** A replay. Answered `n`, `p`, `s` (all hands), `first`, `last` or `q`. */
  | { readonly kind: 'step' }
);

export const NOTHING_HIDDEN = 'There is nothing hidden to show.';

export type Tone = 'plain' | 'hint' | 'refusal' | 'warning' | 'result';

/** How a conversation reaches the player: the full screen, or lines of text. It decides nothing. */
export interface Front {
  /** Whether earlier output stays readable, so that nothing need be paged or waited on. */
  readonly scrolls: boolean;
  /** Starts afresh for a game. `about` is "normal level" or "replay". */
  begin(game: Game, welcome: string, about: string): void;
  /** Resolves when the player has had time to see it. */
  show(moment: Moment): Promise<void>;
  /** Says something that is no part of the game. A screen keeps it until the next answer. */
  say(lines: readonly string[], tone?: Tone): void;
  /**
   * `undefined` if the question was withdrawn, or else if the player has left: the input has
   * ended, or they went back to the menu.
   */
  ask(question: Question): Promise<string | undefined>;
}
