import { botPool } from '../bots/bot-pool';
import { quoted } from '../engine/language/english';
import { SetupError } from '../engine/errors';
import { findGame, findInstalled } from '../catalog/catalog';
import type { CatalogEntry } from '../catalog/catalog';
import { describeError } from '../catalog/describe-error';
import { SavedGame } from '../store/read-save';
import type { Settings } from '../store/settings';
import { Store } from '../store/store';
import type { Front } from '../ui/front';
import { replay } from '../ui/session/replay';
import { Session } from '../ui/session/session';
import type { Ending } from '../ui/session/session';
import { Booking } from './match-source';
import type { PlayFlags } from './flags';
import { BotThread } from './bot-thread';

/** Something to do at a front, already checked, so that a wrong call never opens a screen. */
export type Visit = (front: Front) => Promise<Ending>;

/** These set up one visit. They do not follow the player through the menu to another game. */
const SPENT_FLAGS: PlayFlags = {
  seed: undefined,
  deck: undefined,
  players: undefined,
  rule: undefined,
  save: undefined,
  new: undefined,
};

/** One run of the program at the table: its flags, the user's files, and the front in use. */
export class Host {
  readonly store: Store;
  private warnings: string[] = [];
  private front: Front | undefined = undefined;

  constructor(public flags: PlayFlags) {
    this.store = new Store(this.warn, { guest: !process.stdin.isTTY });
  }

  /** The settings file, under the flags. */
  get settings(): Settings {
    const { settings } = this.store;
    const { name = settings.name, level = settings.level, spell = settings.spell } = this.flags;
    const { pace = settings.pace, theme = settings.theme, ascii = settings.ascii } = this.flags;
    const color = settings.color && this.flags.color !== false;
    return { ...settings, name, level, pace, theme, ascii, spell, color };
  }

  get isFullScreen(): boolean {
    const isTerminal = process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
    return isTerminal && !this.flags.plain && !this.settings.spell;
  }

  /** Warnings wait until there is a front to show them. */
  readonly warn = (message: string): void => {
    if (this.front === undefined) this.warnings.push(message);
    else this.front.say([message], 'warning');
  };

  /** The warnings that have not been shown. */
  takeWarnings(): string[] {
    return this.warnings.splice(0);
  }

  /** Throws if the flags do not suit the game. `save` is a game in progress, to resume unasked. */
  toPlay(entry: CatalogEntry, save?: string): Visit {
    const booking = new Booking(this, entry, save);
    return async (front) => {
      const apart = front.scrolls ? undefined : new BotThread(entry);
      const venue = booking.venue(apart?.think ?? botPool(entry.game));
      try {
        return await this.attend(front, entry, () => new Session(front, venue).run());
      } finally {
        this.flags = { ...this.flags, ...SPENT_FLAGS };
        await apart?.close();
      }
    };
  }

  /** Throws if the file cannot be replayed. */
  async toReplay(file: string, gameFile?: string): Promise<Visit> {
    const saved = new SavedGame(file);
    const id = saved.header.game;
    const entry = gameFile === undefined ? await findInstalled(id) : await findGame(gameFile);
    if (entry === undefined) {
      const advice = 'Name its file with --game, or put that in your games folder.';
      throw new Error(`${file} is a game of ${quoted(id)}, which is not installed. ${advice}`);
    }
    const recorded = saved.replay(entry.game);
    if (saved.warning !== undefined) this.warn(saved.warning);
    return (front) => this.attend(front, entry, () => replay(front, recorded));
  }

  /** Opens the full screen or line mode for one visit. */
  async receive(visit: Visit): Promise<void> {
    if (this.isFullScreen) return (await import('./full-screen')).onScreen(this, visit);
    const { LineFront } = await import('../ui/line/line-front');
    const front = new LineFront(this.settings.spell);
    await visit(front).finally(() => front.close());
  }

  private async attend(
    front: Front,
    { file }: CatalogEntry,
    run: () => Promise<Ending>,
  ): Promise<Ending> {
    try {
      const running = run();
      // The welcome has been given by now, and a screen would have wiped anything said before it.
      this.front = front;
      this.takeWarnings().forEach(this.warn);
      return await running;
    } catch (error) {
      if (error instanceof SetupError) throw error;
      throw new Error(describeError(error, file), { cause: error });
    } finally {
      this.front = undefined;
    }
  }
}
