import type { RoomClient } from '../../room/client';

export const WINDOW_PROMPT = 'Answer, or press Enter to let it go:';

/** Holds a move that was typed before its turn: in a window, or just before the deal. */
export class WindowAnswers {
  /** It lets every chance to answer out of turn go, until it can be played. */
  private held: { readonly text: string; readonly round: number } | undefined = undefined;
  private askedAt = -1;

  constructor(private readonly client: RoomClient) {}

  /** What the held move makes of the present turn, if one is held. */
  unasked(isWindow: boolean): string | undefined {
    const { held } = this;
    if (held?.round !== this.client.progress.round) return undefined;
    if (isWindow) return '';
    this.held = undefined;
    return held.text;
  }

  /** A window lapses only the first time that it is put. After that the person is thinking. */
  lapses(): boolean {
    const before = this.askedAt;
    this.askedAt = this.client.progress.moves;
    return before !== this.askedAt;
  }

  /** Returns what to say of it. */
  holdForNextRound(text: string): string {
    const round = this.client.progress.round + 1;
    if (this.held?.round !== round) this.held = { text, round };
    return `"${this.held.text}" is your move in the next round, once everyone is ready.`;
  }

  /** The table that it was typed for has gone. */
  forget(): void {
    this.held = undefined;
  }

  /** What to submit for a typed line. */
  take(text: string): string {
    if (!this.client.isForLater(text)) return text;
    this.held = { text, round: this.client.progress.round };
    return '';
  }
}
