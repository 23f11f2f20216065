import type { Readable, Writable } from 'node:stream';
import type { Game } from '../engine/define/game';
import type { Hint, MoveMark } from '../room/hint';
import type { Moment } from '../room/moment';
import type { Offer } from '../room/offers';

export interface KeyedWord {
  readonly key: string;
  readonly word: string;
}

export interface Board {
  readonly title: string;
  readonly lines: readonly string[];
}

/** What the conversation is waiting for. Whatever the kind, the answer is text. */
export type Question = {
  readonly prompt: string;
  /** Withdraws the question when it aborts. What has been typed is kept if it is put again. */
  readonly until?: AbortSignal;
  /** Tells apart questions in the same words, such as one turn and the next. */
  readonly occasion?: string;
  /** Whether nobody could have seen it coming. Nothing typed ahead answers it, nor a key alone. */
  readonly isSudden?: boolean;
  /** The first words of lines that mean the same at every question, such as `say` and `help`. */
  readonly asides?: readonly string[];
  /** Whether to ring the bell. */
  readonly rings?: boolean;
} & (
  | {
      readonly kind: 'command';
      /** The game's own. The first that takes cards is what a click on a card plays. */
      readonly offers: readonly Offer[];
      /** Those that work in every game, the most useful first. */
      readonly general: readonly Offer[];
      /** Whether a screen should answer with an empty line, if the player does nothing for a while. */
      readonly lapses?: boolean;
      /** The move just hinted at, to be marked on the table. */
      readonly hint?: Hint;
      /** Something to say quietly about the position, once it is known. */
      readonly remark?: Promise<Remark | undefined>;
    }
  /** Answered `y` or `n`, or with the word of one of the `extras`, which a screen takes by its key. */
  | { readonly kind: 'yes or no'; readonly extras?: readonly KeyedWord[] }
  /** Any other line: a name, or a command that is no move. */
  | {
      readonly kind: 'text';
      readonly offers: readonly Offer[];
      readonly general: readonly Offer[];
      /** Whether no answer is wanted, and the prompt only says what is being waited for. */
      readonly isIdle?: boolean;
      /** What to show in place of the table, before there is one. */
      readonly board?: Board;
    }
  /** Answered `p`, `n` or `q`. */
  | {
      readonly kind: 'page';
      readonly title: string;
      /** Absent if the page is already on show. */
      readonly lines?: readonly string[];
      /** "page 2 of 4" */
      readonly position: string;
      /** Whether it only shows how far some work has got, and so cannot be turned. */
      readonly isProgress?: boolean;
    }
  /** A round has ended. Answered with an empty line, or a general command. */
  | { readonly kind: 'go on'; readonly general: readonly Offer[] }
  /** A replay. Answered `n`, `p`, `s` (all hands), `first`, `last`, `[`, `]`, `q` or an extra. */
  | { readonly kind: 'step'; readonly extras: readonly KeyedWord[]; readonly hint?: MoveMark }
);

/** How a position stands. */
export interface Remark {
  readonly text: string;
  /** Whether it should catch the eye, and be repeated while it holds. */
  readonly isUrgent?: boolean;
  /** The command that a click on it types. */
  readonly click?: string;
}

const YES_OR_NO = new Map(Object.entries({ y: true, yes: true, n: false, no: false }));

/** `undefined` if the answer is neither. */
export function yesOrNo(answer: string = ''): boolean | undefined {
  return YES_OR_NO.get(answer.trim().toLowerCase());
}

export const NOTHING_HIDDEN = 'There is nothing hidden to show.';

/** `verbatim` is plain text that is to be copied, so no card in it is spelled out. */
export type Tone = 'plain' | 'verbatim' | 'hint' | 'refusal' | 'warning' | 'result' | 'talk';

/** How a conversation reaches the player: the full screen, or lines of text. It decides nothing. */
export interface Front {
  /** Whether earlier output stays readable, so that nothing need be paged or waited on. */
  readonly scrolls: boolean;
  /** Whether it is read aloud, so that a drawing is only noise. */
  readonly isHeard?: boolean;
  /** Whether its answers come from a file or a pipe, so that when they come means nothing. */
  readonly isScripted?: boolean;
  /** When the latest answer was begun, by `performance.now()`, if the front can tell. */
  readonly begunAt?: number;
  /** Set for the person who keeps the saves, and not for a guest. */
  unsaved?: UnsavedGuard;
  /** Starts afresh for a game. `about` is "normal level" or "replay". */
  begin(game: Game, welcome: string, about: string): void;
  /** Resolves when the player has had time to see it. */
  show(moment: Moment): Promise<void>;
  /** Puts out of sight all that one person was shown, and leaves a table that anyone may see. */
  cover(moment: Moment): Promise<void>;
  /**
   * Says something that is no part of the game. A screen keeps it until the next answer. `talk`
   * comes from other people, at any time.
   */
  say(lines: readonly string[], tone?: Tone): void;
  /**
   * `undefined` if the question was withdrawn, or else if the player has left: the input has
   * ended, or they went back to the menu.
   */
  ask(question: Question): Promise<string | undefined>;
}

/** What the guard needs of a store. */
interface Saves {
  /** Why some moves are not in their save, if any are not. */
  readonly whyUnsaved: string | undefined;
  retry(): void;
}

const QUESTION = 'Not saved. Quit anyway, and lose your last moves (y or n)?';

/** Keeps a person from leaving, unawares, moves that could not be saved. */
export class UnsavedGuard {
  private hasAgreed = false;

  /** `hasPerson` is false for a script, whose next line is no answer to a question of ours. */
  constructor(
    private readonly saves: Saves,
    private readonly hasPerson: boolean,
  ) {}

  /** What a front keeps on show. */
  get notice(): string | undefined {
    const { whyUnsaved } = this.saves;
    return this.hasPerson && whyUnsaved !== undefined ? `Not saved: ${whyUnsaved}.` : undefined;
  }

  /** Tries to save once more, and asks if that fails. */
  async wantsToStay(front: Pick<Front, 'ask'>): Promise<boolean> {
    for (this.saves.retry(); this.notice !== undefined && !this.hasAgreed; this.saves.retry()) {
      const answer = await front.ask({ kind: 'yes or no', prompt: QUESTION });
      if (answer === undefined) return false;
      if (yesOrNo(answer) === false) return true;
      this.hasAgreed = yesOrNo(answer) === true;
    }
    return false;
  }
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** Where one person sits. It is handed in, so that several can share a process. */
export interface Terminal {
  readonly input: Readable & { readonly isTTY?: boolean };
  /** Emits `resize` when its size has changed. */
  readonly output: Writable & { readonly columns: number; readonly rows: number };
  /** For warnings. */
  readonly errors: Writable;
  readonly env: Environment;
  /** Whether a line that is typed shows without our writing it. */
  readonly echoes: boolean;
  /** Whether each key is sent as it is pressed, and not shown. */
  setRawMode(on: boolean): void;
  /** Whether its mouse reports would never arrive, so that the mouse is best left to it. */
  readonly lacksMouse?: boolean;
  /** Whether it is a guest's, and so one of many that the process may have. */
  readonly isRemote?: boolean;
  /** Calls `paint` when this terminal can take a frame. The default is: as soon as work allows. */
  readonly nextFrame?: (paint: () => void) => void;
}
