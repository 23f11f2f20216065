import type { General } from '../../engine/language/general';
import type { RoomClient } from '../../room/client';
import type { Update } from '../../room/moment';
import { generalOffers } from '../../room/offers';
import type { Rewind } from '../../room/room';
import { NOTHING_HIDDEN } from '../front';
import type { Front } from '../front';
import { Conversation, PlayerLeft } from './conversation';
import { HelpPages } from './help-pages';
import { Presenter } from './presenter';

const REWINDS = {
  undo: { done: 'Your last move is taken back.', idle: 'There is no move to take back.' },
  redo: { done: 'Your move is made again.', idle: 'There is no move to make again.' },
  restart: { done: 'The game is back at its start.', idle: 'There is no move to take back.' },
};

/** One person's part in one match: shows what the room sends, and asks for what it wants. */
export class Play {
  readonly conversation: Conversation;
  readonly pages: HelpPages;
  private readonly presenter: Presenter;
  private isWatching = false;

  constructor(
    private readonly front: Front,
    readonly client: RoomClient,
  ) {
    this.conversation = new Conversation(front, client.game, (command) => this.obey(command));
    this.pages = new HelpPages(front, this.conversation, client);
    this.presenter = new Presenter(front);
  }

  /** Shows the table, as a new deal or as a game picked up again, and plays. */
  async begin(how: 'deal' | 'jump'): Promise<void> {
    this.client.open(how);
    await this.playToTheEnd();
  }

  async playToTheEnd(): Promise<void> {
    const { client } = this;
    for (;;) {
      // The table may change while an update is shown, so nothing is awaited after the last look.
      for (let update; (update = client.take());) await this.presenter.present(update);
      const { due } = client;
      if (due === 'over') return;
      if (client.isOut && !this.isWatching) await this.offerToSkip();
      else if (due === 'move') await this.askForMove();
      else if (due === 'next round') await this.endRound();
      else await client.changed();
    }
  }

  private async askForMove(): Promise<void> {
    const { client } = this;
    const { offers, question, hint } = client.turn;
    const prompt = question ?? client.game.definition.dialogue?.prompt ?? 'Enter a command:';
    const general = generalOffers(client.game);
    const text = await this.conversation.ask(
      { kind: 'command', prompt, offers, general, hint, until: client.watch() },
      (answer) => question !== undefined && client.accepts(answer),
    );
    const refusal = text === undefined ? undefined : client.submit(text);
    if (refusal !== undefined) this.front.say([refusal], 'refusal');
  }

  private async endRound(): Promise<void> {
    const { client, front } = this;
    if (client.game.definition.display?.runsOn) this.presenter.hold();
    else if (!front.scrolls && !(await this.wantsNextRound())) return;
    client.askForNextRound();
  }

  private async wantsNextRound(): Promise<boolean> {
    const general = generalOffers(this.client.game);
    const prompt = 'Press Enter for the next round:';
    const until = this.client.watch();
    const answer = await this.conversation.ask({ kind: 'go on', prompt, general, until });
    if (answer) this.conversation.refuse(answer, 'The round is over. Press Enter to go on.');
    return answer === '';
  }

  private async offerToSkip(): Promise<void> {
    const { client, conversation } = this;
    const isStillOut = (): boolean => client.isOut && client.due !== 'over';
    this.isWatching = await conversation.confirm(
      'You are out. Watch the rest of the game',
      isStillOut,
    );
    if (!this.isWatching && isStillOut()) await this.skipToTheEnd();
  }

  /** Shows only the last move, and what followed it. */
  private async skipToTheEnd(): Promise<void> {
    const { client } = this;
    let last: Update = [];
    for (;;) {
      for (let update; (update = client.take());) {
        last = update[0].cause === 'deal' ? [...last, ...update] : update;
      }
      if (client.due === 'over' || !client.isOut) break;
      client.askForNextRound();
      await client.changed();
    }
    const [lines, end] = [last.flatMap((moment) => moment.lines), last.at(-1)];
    if (end) await this.presenter.present([{ scene: end.scene, lines, cause: 'jump' }]);
  }

  private async obey(command: General): Promise<void> {
    if (command === 'quit') throw new PlayerLeft('quit');
    if (command === 'instructions' || command === 'help' || command === 'log') {
      return this.pages[command]();
    }
    if (command === 'show') return this.peek();
    if (command === 'tip') return this.suggest();
    if (command !== 'resign') return this.rewind(command);
    if (this.client.due === 'over') this.front.say(['The game is over.'], 'refusal');
    else this.client.resign();
  }

  private async peek(): Promise<void> {
    const { moment, showsMore } = this.client.peek();
    if (showsMore || this.front.scrolls) await this.front.show(moment);
    else this.front.say([NOTHING_HIDDEN]);
  }

  private async suggest(): Promise<void> {
    const hint = await this.client.hint();
    if (typeof hint === 'string') this.front.say([hint], 'refusal');
    else this.front.say([hint.text], 'hint');
  }

  private async rewind(how: Rewind): Promise<void> {
    if (!this.client.rewind(how)) return this.front.say([REWINDS[how].idle], 'refusal');
    this.isWatching = false;
    this.front.say([REWINDS[how].done]);
    for (let update; (update = this.client.take());) await this.presenter.present(update);
  }
}
