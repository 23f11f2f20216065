import { BACK } from '../../engine/define/staging';
import type { General } from '../../engine/language/help';
import type { RoomClient } from '../../room/client';
import type { Rewind } from '../../room/moment';
import { NOTHING_HIDDEN } from '../front';
import type { Front } from '../front';
import { PlayerLeft } from './conversation';
import type { Conversation } from './conversation';
import type { HelpPages } from './help-pages';

const REWINDS = {
  undo: { done: 'Your last move is taken back.', idle: 'There is no move to take back.' },
  redo: { done: 'Your move is made again.', idle: 'There is no move to make again.' },
  restart: { done: 'The game is back at its start.', idle: 'There is no move to take back.' },
};
const DOUBTS = { resign: 'Give this game up', restart: 'Take back all your moves' };

/** What the general commands need of a person's part in a match. */
interface Part {
  readonly client: RoomClient;
  readonly conversation: Conversation;
  readonly pages: HelpPages;
  /** Shows the table after moves have been taken back, or made again. */
  showRewound(): Promise<void>;
}

/** Obeys the commands that work in every game. */
export class GeneralCommands {
  private hasPeeked = false;

  constructor(
    private readonly front: Front,
    private readonly part: Part,
  ) {}

  async obey(command: General, typed: string): Promise<void> {
    const { client, pages } = this.part;
    if (command === 'quit') return this.quit();
    if (command === 'instructions' || command === 'help' || command === 'log')
      return pages[command]();
    if (command === 'show') return (await this.meansToPeek(typed)) ? this.peek() : undefined;
    if (command === 'tip') return this.suggest();
    if (command === 'undo' && client.isStaging && client.submit(BACK) === undefined) return;
    if (command === 'resign' && client.due === 'over') return this.refuse('The game is over.');
    if (client.isShared && (command !== 'resign' || client.isWatcher)) return this.askFor(command);
    if (!(await this.isSure(command))) return;
    if (client.isShared) this.askFor(command);
    else if (command === 'resign') client.resign();
    else await this.rewind(command);
  }

  async suggest(): Promise<void> {
    const hint = await this.part.client.hint();
    if (typeof hint === 'string') this.refuse(hint);
    else this.front.say([hint.text], 'hint');
  }

  private async quit(): Promise<void> {
    if (!(await this.front.unsaved?.wantsToStay(this.front))) throw new PlayerLeft('quit');
  }

  /** Line mode never asks, so that a script plays the same game. */
  private async isSure(command: Rewind | 'resign'): Promise<boolean> {
    if (this.front.scrolls || command === 'undo' || command === 'redo') return true;
    return this.part.conversation.confirm(DOUBTS[command]);
  }

  /** Where s might be meant as the start of a move's name, a slip must not spoil the record. */
  private async meansToPeek(typed: string): Promise<boolean> {
    const { client, conversation } = this.part;
    const isSlip = typed === 's' && !this.front.scrolls && !this.hasPeeked && !client.isShared;
    const offers = isSlip && client.due === 'move' ? client.turn.offers : [];
    const meant = offers.find(({ word, usage }) => word.startsWith('s') && !usage.includes(' '));
    if (meant === undefined) return true;
    this.front.say([
      `To ${meant.word}, type ${meant.usage}. s shows the hidden cards, which counts as help.`,
    ]);
    this.hasPeeked = true;
    return (this.hasPeeked = await conversation.confirm('Show them'));
  }

  private askFor(what: Rewind | 'resign'): void {
    const { client } = this.part;
    const refusal = client.askFor(what);
    if (refusal !== undefined) this.refuse(refusal);
    else if (client.request) this.front.say(['The others are being asked.']);
  }

  private async peek(): Promise<void> {
    const peek = this.part.client.peek();
    if (typeof peek === 'string') this.refuse(peek);
    else if (peek.showsMore || this.front.scrolls) await this.front.show(peek.moment);
    else this.front.say([NOTHING_HIDDEN]);
  }

  private async rewind(how: Rewind): Promise<void> {
    if (!this.part.client.rewind(how)) return this.refuse(REWINDS[how].idle);
    this.front.say([REWINDS[how].done]);
    await this.part.showRewound();
  }

  private refuse(reason: string): void {
    this.front.say([reason], 'refusal');
  }
}
