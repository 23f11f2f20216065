import { THEN } from '../../judge/lines';
import type { RoomClient } from '../../room/client';
import type { Update } from '../../room/moment';
import type { Offer } from '../../room/offers';
import { listOf } from '../../text/english';
import type { Front } from '../front';
import { ClaimOffer } from './claim-offer';
import { Conversation, offerOf } from './conversation';
import type { TableWord } from './conversation';
import { EarlyMove } from './early-move';
import { GeneralCommands } from './general-commands';
import { Guide, HelpPages } from './help-pages';
import { oddsWords } from './odds';
import { PatienceTalk } from './patience';
import { Presenter, Questions } from './presenter';

/** What a table adds when its people are in different places. */
interface Company {
  /** The first is offered beside the general commands. */
  readonly words: readonly TableWord[];
  /** Whether a bell should mark this person's turn. */
  rings(): boolean;
}

const NO_COMPANY: Company = { words: [], rings: () => false };

/** Both a review and a replay would show the cards that the others held. */
export function notUntilOver(how: string): string {
  return `There is no ${how} at a shared table until the game is over.`;
}

/** One person's part in one match: shows what the room sends, and asks for what it wants. */
export class Play {
  readonly conversation: Conversation;
  readonly pages: HelpPages;
  readonly patience: PatienceTalk;
  private readonly presenter: Presenter;
  private readonly windows: WindowAnswers;
  private readonly early: EarlyMove;
  private readonly claim: ClaimOffer;
  private readonly guide: Guide;
  private readonly commands: GeneralCommands;
  private isWatching = false;
  /** Whether anyone else has had the turn since this person was last asked for a move. */
  private hasWaited = true;

  constructor(
    private readonly front: Front,
    readonly client: RoomClient,
    private readonly company: Company = NO_COMPANY,
  ) {
    this.presenter = new Presenter(front, client.game);
    this.windows = new WindowAnswers(client);
    this.early = new EarlyMove(front, client);
    this.claim = new ClaimOffer(front, client);
    this.patience = new PatienceTalk(
      front,
      client,
      () => this.showNews(),
      (...text) => this.pages.quote(...text),
    );
    this.guide = new Guide(front, client);
    this.commands = new GeneralCommands(front, this);
    const asking = new Questions(front, client, this.presenter, (...text) =>
      this.pages.tell(...text),
    );
    const help = [...oddsWords(front, this), this.claim.word, this.guide.word];
    const words = [...company.words, ...this.patience.words, ...asking.words, ...help];
    this.conversation = new Conversation(front, client.game, this.obey, words);
    this.pages = new HelpPages(front, this.conversation, client);
  }

  /** Shows the table, as a new deal or as a game picked up again, and plays. */
  async begin(how: 'deal' | 'jump'): Promise<void> {
    this.client.open(how);
    await this.playToTheEnd();
  }

  async playToTheEnd(): Promise<void> {
    while (await this.showNews()) await this.doWhatIsDue();
  }

  /** Shows all that the room has sent. Returns whether the game goes on. */
  async showNews(): Promise<boolean> {
    const { client } = this;
    for (let update; (update = client.take());) {
      if (update[0].cause === 'jump') this.windows.forget();
      await this.presenter.present(update);
      this.early.noteTable(update[0].cause === 'jump');
    }
    return client.due !== 'over';
  }

  async showRewound(): Promise<void> {
    this.isWatching = false;
    await this.showNews();
  }

  /** Asks one question, or waits for one change. */
  async doWhatIsDue(): Promise<void> {
    const { client } = this;
    const { due } = client;
    if (due === 'over') return;
    if (client.isOut && !client.isShared && !this.isWatching) await this.offerToSkip();
    else if (due === 'move') await this.askForMove();
    else if (due === 'answer') await this.askForConsent();
    else if (due === 'wait') await this.wait();
    else if (await this.hasSeenRound()) client.askForNextRound();
  }

  /** Keeps a round's result on a screen until the player has had enough of it. */
  async hasSeenRound(): Promise<boolean> {
    const { client, front } = this;
    const runsOn = client.game.definition.display?.runsOn;
    if (runsOn) this.presenter.hold();
    if (runsOn || front.scrolls) return true;
    const prompt = 'Press Enter for the next round:';
    const { general } = this;
    const until = client.watch();
    const answer = await this.conversation.ask({ kind: 'go on', prompt, general, until });
    if (answer) this.conversation.refuse(answer, 'The round is over. Press Enter to go on.');
    return answer === '';
  }

  private readonly obey: GeneralCommands['obey'] = async (command, typed) => {
    if (command !== 'undo' || !this.early.withdraw()) await this.commands.obey(command, typed);
  };

  private get general(): Offer[] {
    if (this.patience.words.length > 0) return this.patience.offers(this.client.generalOffers);
    const [help, quit, ...rest] = this.client.generalOffers;
    const talk = this.client.isShared ? this.conversation.words.slice(0, 1) : [];
    return [help, quit, ...talk.map(offerOf), ...rest];
  }

  private async askForMove(): Promise<void> {
    const { client } = this;
    if (this.guide.explain() && !client.isShared) await this.commands.suggest();
    const { offers, question, hint, only, isWindow, occasion } = client.turn;
    const unasked = this.windows.unasked(isWindow) ?? (isWindow ? undefined : this.early.release());
    if (unasked !== undefined) return this.submit(unasked);
    const lapses = isWindow && this.windows.lapses();
    const remark = this.patience.remark();
    const rings = this.hasWaited && !isWindow && this.company.rings();
    this.hasWaited = isWindow;
    const mayClaim = only === undefined && this.conversation.words.includes(this.claim.word);
    const general = [...(mayClaim ? this.claim.offers() : []), ...this.general];
    const asking = { offers, general, hint, remark, rings, lapses, occasion };
    const text = await this.conversation.ask(
      { kind: 'command', prompt: promptOf(client), ...asking, until: client.watch() },
      (answer) => question !== undefined && client.accepts(answer),
    );
    if (text === undefined) return;
    const typed = text === '' ? (only ?? text) : this.windows.take(text);
    const isHint = typed === hint?.command.toLowerCase();
    for (const each of isHint ? typed.split(THEN) : [typed]) await this.play(each, occasion);
  }

  private async play(text: string, occasion: string): Promise<void> {
    const move = this.early.take(text);
    if (move === undefined) return;
    if (!this.client.concedes(move) || (await this.meansToConcede(occasion))) this.submit(move);
  }

  /** Line mode never asks, so that a script plays the same game. */
  private async meansToConcede(occasion: string): Promise<boolean> {
    const { client, front, conversation } = this;
    const isAsItWas = (): boolean => client.due === 'move' && client.turn.occasion === occasion;
    return front.scrolls || conversation.confirm('Give this game up', isAsItWas);
  }

  private submit(text: string): void {
    const refusal = this.client.submit(text);
    if (refusal === undefined) return;
    const looksBack = this.client.isShared && (text === 'review' || text === 'replay');
    this.front.say([looksBack ? notUntilOver(text) : refusal], 'refusal');
  }

  /** Bots are quick, so what is typed meanwhile is kept for the next question. People are not. */
  private async wait(): Promise<void> {
    const { client, general, early } = this;
    const [{ awaited }, { notice, offers }] = [client, early];
    this.hasWaited = true;
    const isOnlooker = client.isShared && (client.isOut || client.isWatcher);
    if (awaited.length === 0 && !isOnlooker && !notice) return client.changed();
    const waiting = awaited.length > 0 && `Waiting for ${listOf(awaited)}.`;
    const prompt = [waiting, notice].filter(Boolean).join(' ');
    const question = { kind: 'text', isIdle: true, prompt, offers, general } as const;
    const text = await this.conversation.ask({ ...question, until: client.watch() });
    if (text && client.awaitsDeal) this.front.say([this.windows.holdForNextRound(text)]);
    else if (text && !early.hold(text)) this.submit(text);
  }

  private async askForConsent(): Promise<void> {
    const { client, conversation } = this;
    const { request = '' } = client;
    const isAsked = (): boolean => client.due === 'answer' && !client.hasNews;
    const how = { watch: () => client.watch(), rings: this.company.rings() };
    const occasion = String(client.progress.moves);
    const agrees = await conversation.confirm(request, isAsked, {
      ...how,
      occasion,
      isSudden: true,
    });
    if (isAsked()) client.answer(agrees);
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
}

const WINDOW_PROMPT = 'Answer, or press Enter to let it go:';

/** Holds a move that was typed before its turn: in a window, or just before the deal. */
class WindowAnswers {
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

/** What a person who is due to move is asked. */
export function promptOf({ game, turn: { question, isWindow, playsFor } }: RoomClient): string {
  const usual = game.definition.dialogue?.prompt ?? 'Enter a command:';
  const prompt = question ?? (isWindow ? WINDOW_PROMPT : usual);
  return playsFor === undefined ? prompt : `You play for ${playsFor}. ${prompt}`;
}
