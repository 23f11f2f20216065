import type { Settings } from '../store/settings';
import { Store } from '../store/store';
import type { Front } from '../ui/front';
import { UnsavedGuard } from '../ui/unsaved';
import type { PlayFlags } from './flags';
import { LastWrites } from './last-writes';
import { printError } from './output';
import { processTerminal } from './process-terminal';

/** These set up one game. They do not follow the player through the menu to another game. */
const NO_MATCH_FLAGS: PlayFlags = {
  seed: undefined,
  deck: undefined,
  players: undefined,
  rule: undefined,
  save: undefined,
  new: undefined,
  with: undefined,
  hints: undefined,
  people: undefined,
  lan: undefined,
  port: undefined,
  clock: undefined,
};

/** One run of the program at the table: its flags, the user's files, and the front in use. */
export class App {
  readonly terminal = processTerminal();
  readonly store: Store;
  readonly unsaved: UnsavedGuard;
  private warnings: string[] = [];
  private front: Front | undefined = undefined;

  constructor(
    public flags: PlayFlags,
    { alwaysSaves = false } = {},
  ) {
    const { setWaiting } = new LastWrites(() => this.closeStore());
    const guest = !process.stdin.isTTY && !alwaysSaves;
    this.store = new Store(this.warn, { guest, onWaiting: setWaiting });
    this.unsaved = new UnsavedGuard(this.store, process.stdin.isTTY === true);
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

  dropMatchFlags(): void {
    this.flags = { ...this.flags, ...NO_MATCH_FLAGS };
  }

  /** Shows warnings at this front while `run` lasts. */
  async warningAt<Result>(front: Front, run: () => Promise<Result>): Promise<Result> {
    try {
      const running = run();
      // The welcome has been given by now, and a screen would have wiped anything said before it.
      this.front = front;
      this.takeWarnings().forEach(this.warn);
      return await running;
    } finally {
      this.front = undefined;
    }
  }

  /** A person has been asked about moves that are lost. A script learns of them by the exit code. */
  private closeStore(): void {
    this.store.close();
    if (this.store.whyUnsaved === undefined) return;
    printError('cardtable: The last moves were not saved.');
    if (!process.stdin.isTTY) process.exitCode ||= 1;
  }
}
