import type { Think } from '../../bots/bot-pool';
import type { Game } from '../../engine/define/contract';
import { counted } from '../../engine/language/english';
import type { RecordedMatch } from '../../room/recorded-match';
import { PlayerLeft } from './conversation';
import type { Front } from '../front';
import { Play } from './play';
import { resultOf } from '../../room/result';

/** Where a session gets its games and opponents. */
export interface Venue {
  readonly game: Game;
  readonly think: Think;
  /** A game in progress. */
  readonly saved?: {
    readonly recorded: RecordedMatch;
    /** Whether to resume it without asking. */
    readonly unasked: boolean;
    /** Whether a new game would have another level, other seats or other rules. */
    readonly differs?: boolean;
  };
  start(): RecordedMatch;
  /** The player has left this game, finished or not. Returns whether it can be resumed. */
  putAside(recorded: RecordedMatch): boolean;
  /** The command line that deals the same cards. */
  commandFor(recorded: RecordedMatch): string;
}

/** `quit` if the player left, `done` if they had had enough of this game. */
export type Ending = 'quit' | 'done';

const OTHER_OPTIONS = 'Your saved game has other options. n starts a new game, and keeps that one.';

/** One visit to a game: the welcome, any number of matches, and the farewell. */
export class Session {
  private play: Play;

  constructor(
    private readonly front: Front,
    private readonly venue: Venue,
  ) {
    this.play = new Play(front, venue.saved?.recorded ?? venue.start(), venue.think);
  }

  async run(): Promise<Ending> {
    try {
      await this.converse();
      return 'done';
    } catch (error) {
      if (error instanceof PlayerLeft) return 'quit';
      throw error;
    } finally {
      this.sayFarewell(this.venue.putAside(this.play.recorded));
    }
  }

  private async converse(): Promise<void> {
    this.welcome();
    if (await this.wantsToResume()) await this.play.resume();
    else await this.firstGame();
    while (await this.wantsAnother()) {
      this.startAnother();
      await this.play.begin();
    }
  }

  private welcome(): void {
    const { game, level, setup } = this.play.recorded;
    const welcome = game.definition.dialogue?.welcome ?? `-- Welcome to ${game.title} --`;
    this.front.begin(game, welcome, setup.players > 1 ? `${level} level` : '');
  }

  private async wantsToResume(): Promise<boolean> {
    const { saved } = this.venue;
    if (saved === undefined || saved.unasked) return saved !== undefined;
    const { match } = saved.recorded;
    const progress = `round ${match.runner.table.round}, ${counted(match.moves.length, 'move')}`;
    if (saved.differs) this.front.say([OTHER_OPTIONS]);
    if (await this.play.conversation.confirm(`Resume your saved game, at ${progress}`)) return true;
    this.startAnother();
    return false;
  }

  private async firstGame(): Promise<void> {
    const { conversation, reading, recorded } = this.play;
    const isOffered = recorded.game.definition.dialogue === undefined;
    if (isOffered && (await conversation.confirm('Would you like to see instructions'))) {
      await reading.instructions(recorded.match);
    }
    await this.play.begin();
  }

  private async wantsAnother(): Promise<boolean> {
    const { recorded, conversation } = this.play;
    this.front.say([resultOf(recorded)], 'result');
    const hasCards = recorded.match.runner.table.piles.some(({ size }) => size > 0);
    this.front.say([
      `The same ${hasCards ? 'cards' : 'game'} again: ${this.venue.commandFor(recorded)}`,
    ]);
    const answer = await conversation.confirm(
      'Would you like to play again',
      () => recorded.finished,
    );
    if (recorded.finished) return answer;
    // The end has been undone.
    await this.play.playToTheEnd();
    return this.wantsAnother();
  }

  private startAnother(): void {
    this.venue.putAside(this.play.recorded);
    this.play = new Play(this.front, this.venue.start(), this.venue.think);
    if (!this.front.scrolls) this.welcome();
  }

  private sayFarewell(isSaved: boolean): void {
    const saved = isSaved ? 'Your game is saved. ' : '';
    const { dialogue } = this.venue.game.definition;
    this.front.say([dialogue?.farewell ?? `${saved}Thanks for playing!`]);
  }
}
