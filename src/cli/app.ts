import { CHOICES } from '../store/settings';
import type { Settings } from '../store/settings';
import { Store } from '../store/store';
import { UnsavedGuard } from '../ui/front';
import type { Front } from '../ui/front';
import type { Terminal } from '../ui/terminal';
import type { PlayFlags } from './flags';
import { printError } from './output';
import { beforeEnding } from './signals';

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
    const given = Object.entries(this.flags).filter(
      ([name, value]) => value !== undefined && (name === 'name' || Object.hasOwn(CHOICES, name)),
    );
    // Without --no-color, commander sets `color`, which must not beat the file.
    const color = settings.color && this.flags.color !== false;
    return { ...settings, ...Object.fromEntries(given), color };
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

/**
 * Gives writes that have failed a last try, however the process ends. It listens only while some
 * are waiting, since a listener would keep Ctrl-C from ending a game that is stuck in a loop.
 */
class LastWrites {
  private cancel: (() => void) | undefined = undefined;

  constructor(private readonly write: () => void) {}

  readonly setWaiting = (isWaiting: boolean): void => {
    this.cancel?.();
    this.cancel = isWaiting ? beforeEnding(this.write) : undefined;
  };
}

/** The terminal, or the pipes, that the program was started with. */
function processTerminal(): Terminal {
  const { stdin: input, stdout: output, stderr: errors, env } = process;
  const echoes = input.isTTY && output.isTTY;
  const setRawMode = (on: boolean): void => void input.setRawMode(on);
  return { input, output, errors, env, echoes, setRawMode, lacksMouse: lacksMouse(process) };
}

/** On Windows, Node's raw mode passes mouse reports only from 22.17 and 24.2. */
export function lacksMouse({ platform, version }: { platform: string; version: string }): boolean {
  const [major, minor] = version.slice(1).split('.').map(Number);
  const isRecent = major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
  return platform === 'win32' && !isRecent;
}
