/** What the guard needs of a front. */
interface Asker {
  ask(question: { kind: 'yes or no'; prompt: string }): Promise<string | undefined>;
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
  async wantsToStay(front: Asker): Promise<boolean> {
    for (this.saves.retry(); this.notice !== undefined && !this.hasAgreed; this.saves.retry()) {
      const answer = await front.ask({ kind: 'yes or no', prompt: QUESTION });
      if (answer === undefined) return false;
      if (/^\s*no?\s*$/i.test(answer)) return true;
      this.hasAgreed = /^\s*y(es)?\s*$/i.test(answer);
    }
    return false;
  }
}
