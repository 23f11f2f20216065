import type { HandOrder } from '../../cards/pack';
import type { Game } from '../../engine/define/game';
import type { Scene } from '../../engine/view/scene';
import type { RoomClient } from '../../room/client';
import type { Moment, Update } from '../../room/moment';
import { PAGE_WIDTH } from '../../text/width';
import type { Front } from '../front';
import * as describe from '../line/describe';
import { sheetLines } from '../sheet-text';
import type { TableWord } from './conversation';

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
    const groups = [scene.pack.sorted(own.hand.groups.flat(), { by, aces })];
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

/** Shows a few lines at once, and more as pages. */
type Tell = (title: string, lines: readonly string[], start?: 'last') => Promise<void>;

/** The words that ask about the table. None tells more than the seat has been shown. */
export class Questions {
  readonly words: readonly TableWord[] = [
    { usage: 'hand', help: 'say my hand', run: () => this.hand() },
    { usage: 'table', help: 'say the whole table', run: () => this.table() },
    { usage: 'moves', help: 'list the moves that I can make', run: () => this.moves() },
    { usage: 'last', help: 'say what has happened since my last move', run: () => this.last() },
    { usage: 'score', help: 'show the score sheet', run: () => this.score() },
    {
      usage: 'seen',
      help: 'show the cards that have gone, and who holds what',
      run: () => this.seen(),
    },
    { usage: 'sort', help: 'sort my hand the other way', run: (text) => this.sort(text) },
  ];

  constructor(
    private readonly front: Front,
    private readonly client: RoomClient,
    private readonly presenter: Presenter,
    private readonly tell: Tell,
  ) {}

  private get scene(): Scene {
    return this.presenter.arranged(this.client.scene);
  }

  private hand(): Promise<void> {
    const lines = describe.ownHand(this.scene, this.front.isHeard);
    return this.tell('Your hand', lines.length > 0 ? lines : ['You hold no cards.']);
  }

  private table(): Promise<void> {
    return this.tell('The table', describe.whole(this.scene, this.front.isHeard === true));
  }

  private moves(): Promise<void> {
    return this.tell('Your moves', this.client.movesListed());
  }

  private last(): Promise<void> {
    return this.tell('Since your last move', this.client.sinceLastMove(), 'last');
  }

  /** The sheet stops at the last round, so the one in play is told beneath it. */
  private score(): Promise<void> {
    const { scene, client } = this;
    const { sheet } = client;
    const past = sheet.rounds.length > 0 ? sheetLines(sheet, PAGE_WIDTH, this.front.isHeard) : [];
    const isInPlay = scene.turn !== undefined || past.length === 0;
    const now = isInPlay ? describe.scoresNow(scene) : describe.target(scene);
    const gap = past.length > 0 && now.length > 0 && !this.front.scrolls ? [''] : [];
    return this.tell('The score sheet', [...past, ...gap, ...now], 'last');
  }

  private seen(): Promise<void> {
    return this.tell('The cards that you have seen', this.client.cardsSeen());
  }

  private async sort(text: string): Promise<string | void> {
    const by = (['suit', 'rank'] as const).find((key) =>
      RegExp(`^(by +)?${key}s?$`, 'i').test(text),
    );
    if (text !== '' && by === undefined) return 'Type sort, sort suit or sort rank.';
    this.presenter.sort(by);
    await (this.front.scrolls ? this.hand() : this.presenter.showAgain());
  }
}
