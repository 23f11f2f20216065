import type { RoomClient } from '../../room/client';
import type { Front } from '../front';
import type { Conversation, TableWord } from './conversation';
import type { HelpPages } from './help-pages';
import { Play } from './play';

/** Milliseconds that a hand-over takes at the least. It outlasts the wait before a held key repeats. */
const LEAST_HAND_OVER = 1000;
/** An Enter within so many of the last is one of a run. */
const RUN_OF_KEYS = 300;
const TOO_SOON = 'That Enter came too soon. Wait a second, and press it again.';

/** Several people at one keyboard. Only the one who holds it is shown their side of the table. */
export class HotSeat {
  readonly conversation: Conversation;
  readonly pages: HelpPages;
  private readonly people: readonly Play[];
  private readonly onlooker: Play;
  private holder: Play;

  /** Between turns and games, the table is as `client` sees it, who is a watcher and has `words`. */
  constructor(
    private readonly front: Front,
    readonly client: RoomClient,
    people: readonly RoomClient[],
    words: readonly TableWord[],
  ) {
    this.onlooker = new Play(front, client, { words, rings: () => false });
    ({ conversation: this.conversation, pages: this.pages } = this.onlooker);
    this.people = people.map((each) => new Play(front, each));
    this.holder = this.people[0];
  }

  async begin(how: 'deal' | 'jump'): Promise<void> {
    if (how === 'deal') this.holder.client.open(how);
    else await this.handOver(this.wanted ?? this.holder, how);
    await this.playToTheEnd();
  }

  async playToTheEnd(): Promise<void> {
    while (await this.holder.showNews()) {
      const { holder, wanted } = this;
      if (wanted === undefined) await holder.client.changed();
      else if (wanted.client.due === 'next round') await this.endRound();
      else if (wanted === holder) await holder.doWhatIsDue();
      else await this.handOver(wanted);
    }
  }

  showNews(): Promise<boolean> {
    return this.onlooker.showNews();
  }

  /** The keyboard goes round the table, and stays where it is for as long as it can. */
  private get wanted(): Play | undefined {
    const from = this.people.indexOf(this.holder);
    const inTurn = [...this.people.slice(from), ...this.people.slice(0, from)];
    return inTurn.find(({ client }) => client.due !== 'wait');
  }

  private async endRound(): Promise<void> {
    if (!(await this.holder.hasSeenRound())) return;
    for (const { client } of this.people) client.askForNextRound();
  }

  private async handOver(next: Play, how?: 'jump'): Promise<void> {
    const { client } = this;
    client.open('jump');
    for (const moment of client.take() ?? []) await this.front.cover(moment);
    await this.awaitFreshEnter(`Pass the keyboard to ${next.client.name}, then press Enter:`);
    this.holder = next;
    if (how === undefined) next.client.catchUp();
    else next.client.open(how);
  }

  /** An Enter too many, or one that is held down, must not uncover the next person's hand. */
  private async awaitFreshEnter(prompt: string): Promise<void> {
    const { client, conversation, front } = this;
    const offers = [{ word: '', usage: 'Enter', count: 1 }];
    const question = { kind: 'text', prompt, offers, general: client.generalOffers } as const;
    for (let freshAt = performance.now() + LEAST_HAND_OVER; ;) {
      const answer = await conversation.ask(question);
      if (answer === '' && (front.isScripted || performance.now() >= freshAt)) return;
      freshAt = Math.max(freshAt, performance.now() + RUN_OF_KEYS);
      if (answer !== undefined)
        conversation.refuse(answer, answer ? 'Press Enter alone.' : TOO_SOON);
    }
  }
}
