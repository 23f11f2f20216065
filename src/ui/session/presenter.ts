import type { LiveMatch } from '../../engine/match/live-match';
import type { Scene } from '../../engine/view/scene';
import type { Front, Moment } from '../front';

/** After a jump, this much narration is enough to pick up the thread. */
const RECAP_ENTRIES = 8;

/** Turns what happens in a match into moments for a front, telling each line once. */
export class Presenter {
  /** How much of the journal the player has heard. */
  private heard = 0;
  /** A finished round that stays on show, with the new one's status, until the player's next move. */
  private held: Scene | undefined = undefined;

  constructor(private readonly front: Front) {}

  /** Shows the start of a match. */
  async open(match: LiveMatch): Promise<void> {
    this.heard = 0;
    this.held = undefined;
    await this.front.show(this.moment(match, 'deal'));
  }

  /** Shows what `change` does, with a moment for each pause that the rules make. */
  async present(
    match: LiveMatch,
    cause: Moment['cause'],
    change: () => void,
    preface: readonly string[] = [],
  ): Promise<void> {
    const moments: Moment[] = [];
    const capture = (): number =>
      moments.push(this.moment(match, moments.length === 0 ? cause : 'other move'));
    match.journal.onPause = capture;
    try {
      change();
    } finally {
      match.journal.onPause = undefined;
    }
    capture();
    moments[0] = { ...moments[0], lines: [...preface, ...moments[0].lines] };
    if (cause === 'own move' || match.turn === undefined) this.held = undefined;
    for (const moment of moments) await this.show(moment);
  }

  hold(match: LiveMatch): void {
    if (!this.front.scrolls) this.held = match.scene(0);
  }

  /** Shows a position that was not reached move by move, with the narration from `since`. */
  async jump(
    match: LiveMatch,
    since: number = match.journal.length - RECAP_ENTRIES,
  ): Promise<void> {
    this.heard = Math.max(0, since);
    this.held = undefined;
    await this.front.show(this.moment(match, 'jump'));
  }

  async peek(match: LiveMatch): Promise<void> {
    await this.front.show({ scene: match.scene(0, true), lines: [], cause: 'peek' });
  }

  private moment(match: LiveMatch, cause: Moment['cause']): Moment {
    const lines = match.journal.lines(0, this.heard);
    this.heard = match.journal.length;
    return { scene: match.scene(0), lines, cause };
  }

  private async show(moment: Moment): Promise<void> {
    if (this.held === undefined) return this.front.show(moment);
    const { status } = moment.scene;
    if (moment.lines.length === 0 && status === this.held.status) return;
    this.held = { ...this.held, status };
    await this.front.show({ ...moment, scene: this.held, cause: 'other move' });
  }
}
