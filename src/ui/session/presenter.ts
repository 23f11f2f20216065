import type { Scene } from '../../engine/view/scene';
import type { Moment, Update } from '../../room/moment';
import type { Front } from '../front';

/** Shows a room's updates on a front. */
export class Presenter {
  private latest: Scene | undefined = undefined;
  /** A finished round that stays on show, with the new one's status, until the player's next move. */
  private held: Scene | undefined = undefined;

  constructor(private readonly front: Front) {}

  async present(update: Update): Promise<void> {
    const [{ cause }] = update;
    this.latest = update[update.length - 1].scene;
    const isOver = this.latest.turn === undefined;
    if (cause === 'own move' || cause === 'jump' || isOver) this.held = undefined;
    for (const moment of update) await this.show(moment);
  }

  hold(): void {
    if (!this.front.scrolls) this.held = this.latest;
  }

  private async show(moment: Moment): Promise<void> {
    if (this.held === undefined) return this.front.show(moment);
    const { status } = moment.scene;
    if (moment.lines.length === 0 && status === this.held.status) return;
    this.held = { ...this.held, status };
    await this.front.show({ ...moment, scene: this.held, cause: 'other move' });
  }
}
