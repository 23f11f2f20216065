import { sortCards } from '../../cards/hand';
import type { HandOrder } from '../../cards/hand';
import type { Game } from '../../engine/define/game';
import type { Scene } from '../../engine/view/scene';
import type { Moment, Update } from '../../room/moment';
import type { Front } from '../front';

type SortKey = NonNullable<HandOrder['by']>;

/** Shows a room's updates on a front. */
export class Presenter {
  private latest: Scene | undefined = undefined;
  /** A finished round that stays on show, with the new one's status, until the player's next move. */
  private held: Scene | undefined = undefined;

  /** How the player has asked for their hand, in place of the game's own way. */
  private sortedBy: SortKey | undefined = undefined;

  constructor(
    private readonly front: Front,
    private readonly game: Game,
  ) {}

  async present(update: Update): Promise<void> {
    const [{ cause }] = update;
    this.latest = update[update.length - 1].scene;
    const isOver = this.latest.turn === undefined;
    if (cause === 'own move' || cause === 'jump' || isOver) this.held = undefined;
    const paused = update.slice(0, -1);
    for (const moment of paused) await this.show(moment);
    await this.show({ ...update[paused.length], endsPassage: paused.length > 0 });
  }

  hold(): void {
    if (!this.front.scrolls) this.held = this.latest;
  }

  /** With no key, it goes between the game's own way and the other. */
  sort(by?: SortKey): void {
    const other = this.game.definition.display?.order?.by === 'rank' ? 'suit' : 'rank';
    this.sortedBy = by ?? (this.sortedBy === other ? undefined : other);
  }

  /** The scene with the player's hand as they like it. */
  arranged(scene: Scene): Scene {
    const [own, ...others] = scene.seats;
    const by = this.sortedBy;
    if (by === undefined || own.hand === undefined || scene.isWatched) return scene;
    const { aces } = this.game.definition.display?.order ?? {};
    const groups = [sortCards(own.hand.groups.flat(), { by, aces })];
    const isBySuit = by === 'suit';
    return { ...scene, seats: [{ ...own, hand: { ...own.hand, groups, isBySuit } }, ...others] };
  }

  async showAgain(): Promise<void> {
    const scene = this.held ?? this.latest;
    if (scene) await this.front.show({ scene: this.arranged(scene), lines: [], cause: 'peek' });
  }

  private async show(moment: Moment): Promise<void> {
    if (this.held === undefined)
      return this.front.show({ ...moment, scene: this.arranged(moment.scene) });
    const { status } = moment.scene;
    if (moment.lines.length === 0 && status === this.held.status) return;
    this.held = { ...this.held, status };
    await this.front.show({ ...moment, scene: this.held, cause: 'other move' });
  }
}
