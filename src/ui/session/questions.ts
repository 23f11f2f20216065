import type { Scene } from '../../engine/view/scene';
import type { RoomClient } from '../../room/client';
import { PAGE_WIDTH } from '../../text/width';
import type { Front } from '../front';
import * as describe from '../line/describe';
import { sheetLines } from '../sheet-text';
import type { Presenter } from './presenter';
import type { TableWord } from './table-words';

/** Shows a few lines at once, and more as pages. */
type Tell = (title: string, lines: readonly string[], start?: 'last') => Promise<void>;

/** The words that ask about the table. None tells more than the seat has been shown. */
export class Questions {
  readonly words: readonly TableWord[] = [
    { usage: 'hand', help: 'say my hand', run: () => this.hand() },
    { usage: 'table', help: 'say the whole table', run: () => this.table() },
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
