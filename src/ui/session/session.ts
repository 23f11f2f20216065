import type { RoomClient } from '../../room/client';
import { SaveFullError } from '../../room/records';
import { counted } from '../../text/english';
import { yesOrNo } from '../front';
import type { Front } from '../front';
import { endingOf } from './conversation';
import type { TableWord } from './conversation';
import { welcome } from './help-pages';
import { HotSeat } from './hot-seat';
import { NewDealWanted } from './patience';
import { Play, notUntilOver } from './play';

/** Where a session gets its matches. Each comes as the person's seat in its room. */
export interface MatchSource {
  /** A game in progress. */
  readonly saved?: {
    readonly client: RoomClient;
    /** Whether to resume it without asking. */
    readonly unasked: boolean;
    /** Whether it starts as a new game does. */
    readonly isNew?: boolean;
    /** Whether a new game would have another level, other seats or other rules. */
    readonly differs?: boolean;
  };
  start(): RoomClient;
  /** If several people share the keyboard, the match comes as a watcher's, and these are theirs. */
  peopleAt(client: RoomClient): readonly RoomClient[];
  /** The player has left this game, finished or not. Returns whether it can be resumed. */
  putAside(client: RoomClient): boolean;
  /** The player wants another deal. That is a loss, unless they have made no move in this one. */
  giveUp(client: RoomClient): void;
  lookBack(how: LookBack, front: Front, client: RoomClient): Promise<void>;
  /** What more there is to say of a game that is over. */
  afterword(client: RoomClient): Promise<string[]>;
  /** The command line that deals the same cards. */
  commandFor(client: RoomClient): string | undefined;
}

export type LookBack = 'review' | 'replay';

/** `quit` if the player left, `done` if they had had enough of this game. */
export type Ending = 'quit' | 'done';

export const END_KEYS = [
  { key: 'r', word: 'review' },
  { key: 'p', word: 'replay' },
];
const REVIEW_OFFER = 'Type review to see what your decisions cost.';
export const SHARED_OFFER =
  'Type review to see what your decisions cost, or replay to see every card.';
const OTHER_OPTIONS = 'Your saved game has other options. n starts a new game, and keeps that one.';

/** One person's time at one game: the welcome, any number of matches, and the farewell. */
export class Session {
  private play: Play | HotSeat;

  constructor(
    private readonly front: Front,
    private readonly source: MatchSource,
  ) {
    this.play = this.playOf(source.saved?.client ?? source.start());
  }

  async run(): Promise<Ending> {
    try {
      return await endingOf(this.converse());
    } finally {
      this.sayFarewell(this.source.putAside(this.play.client));
    }
  }

  private playOf(client: RoomClient): Play | HotSeat {
    const { front, source } = this;
    if (!client.isShared) return new Play(front, client, { words: this.words, rings: () => false });
    return new HotSeat(front, client, source.peopleAt(client), this.words);
  }

  private get words(): TableWord[] {
    const review = 'price my decisions in the rounds that are over';
    return [
      { usage: 'review', help: review, run: () => this.lookBack('review') },
      {
        usage: 'replay',
        help: 'step through the rounds that are over',
        run: () => this.lookBack('replay'),
      },
    ];
  }

  private async lookBack(how: LookBack): Promise<string | void> {
    const { front, play } = this;
    const { client } = play;
    if (client.isShared && client.due !== 'over') return notUntilOver(how);
    if (client.progress.roundsOver === 0 && !client.isShared)
      return `There is nothing to ${how} until a round is over.`;
    await this.source.lookBack(how, front, client);
    if (front.scrolls) return;
    welcome(front, client);
    client.open('jump');
    if (!(await play.showNews())) this.announceResult();
  }

  private announceResult(): void {
    const { client } = this.play;
    const what = client.progress.hasCards ? 'cards' : 'game';
    this.front.say([client.result], 'result');
    const command = this.source.commandFor(client);
    if (command) this.front.say([`The same ${what} again: ${command}`], 'verbatim');
  }

  private async converse(): Promise<void> {
    welcome(this.front, this.play.client);
    const resumes = await this.wantsToResume();
    let begin = (): Promise<void> => (resumes ? this.play.begin('jump') : this.firstGame());
    while (await this.playOne(begin)) {
      this.startAnother();
      begin = () => this.play.begin('deal');
    }
  }

  /** Returns whether the player wants another. */
  private async playOne(begin: () => Promise<void>): Promise<boolean> {
    try {
      await begin();
      return await this.wantsAnother();
    } catch (error) {
      if (error instanceof SaveFullError) return this.endAtLimit(error);
      if (!(error instanceof NewDealWanted)) throw error;
      this.source.giveUp(this.play.client);
      return true;
    }
  }

  /** The limit may fall on a bot's turn, at which the player could never type resign. */
  private async endAtLimit(error: SaveFullError): Promise<false> {
    const prompt = 'The save is full. Resign, so that this game is counted (y or n)?';
    const answer = await this.front.ask({ kind: 'yes or no', prompt });
    if (!yesOrNo(answer)) throw error;
    this.source.giveUp(this.play.client);
    this.announceResult();
    return false;
  }

  private async wantsToResume(): Promise<boolean> {
    const { saved } = this.source;
    if (saved === undefined || saved.unasked) return saved !== undefined && !saved.isNew;
    const { round, moves } = saved.client.progress;
    const progress = `round ${round}, ${counted(moves, 'move')}`;
    if (saved.differs) this.front.say([OTHER_OPTIONS]);
    const asking = this.play.conversation.confirm(`Resume your saved game, at ${progress}`);
    if (await asking.catch(noIfNewDeal)) return true;
    this.startAnother();
    return false;
  }

  private async firstGame(): Promise<void> {
    await this.play.pages.offerInstructions();
    await this.play.begin('deal');
  }

  private async wantsAnother(): Promise<boolean> {
    const { client, conversation } = this.play;
    const isOver = (): boolean => client.due === 'over';
    this.announceResult();
    const afterword = await this.source.afterword(client);
    if (afterword.length > 0) this.front.say(afterword, 'verbatim');
    if (this.front.scrolls) this.front.say([client.isShared ? SHARED_OFFER : REVIEW_OFFER]);
    const answer = await conversation.confirm('Would you like to play again', isOver, {
      keys: END_KEYS,
    });
    if (isOver()) return answer;
    // The end has been undone.
    await this.play.playToTheEnd();
    return this.wantsAnother();
  }

  private startAnother(): void {
    this.source.putAside(this.play.client);
    this.play = this.playOf(this.source.start());
    if (!this.front.scrolls) welcome(this.front, this.play.client);
  }

  private sayFarewell(isSaved: boolean): void {
    const saved = isSaved ? 'Your game is saved. ' : '';
    const { game, parting, progress } = this.play.client;
    const { dialogue } = game.definition;
    if (parting && progress.roundsOver > 0) this.front.say([parting]);
    this.front.say([dialogue?.farewell ?? `${saved}Thanks for playing!`]);
  }
}

/** To ask for a new deal when a saved game is offered declines that game, and does not lose it. */
function noIfNewDeal(error: unknown): false {
  if (error instanceof NewDealWanted) return false;
  throw error;
}
