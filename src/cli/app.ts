import { existsSync } from 'node:fs';
import { findGame, findInstalled } from '../catalog/catalog';
import type { CatalogEntry } from '../catalog/catalog';
import { fullName } from '../engine/define/game';
import { SetupError } from '../engine/errors';
import type { Header } from '../room/records';
import { gameOf } from '../store/save-names';
import { CHOICES } from '../store/settings';
import type { Settings } from '../store/settings';
import { Store } from '../store/store';
import { describeError } from '../text/describe-error';
import { UnsavedGuard } from '../ui/front';
import type { Front, Terminal } from '../ui/front';
import type { PlayFlags } from './flags';
import { printError } from './output';
import { beforeEnding } from './signals';

/** These set up one game. They do not follow the player to another. */
export const DEAL_FLAGS = ['seed', 'deck', 'board', 'players', 'rule'] as const;
const MATCH_FLAGS = [...DEAL_FLAGS, 'save', 'new', 'with', 'hints'] as const;
const TABLE_FLAGS = [...MATCH_FLAGS, 'people', 'lan', 'port', 'clock'] as const;

/** One run of the program at the table: its flags, the user's files, and the front in use. */
export class App {
  readonly terminal = processTerminal();
  readonly store: Store;
  readonly unsaved: UnsavedGuard;
  private warnings: string[] = [];
  private front: Front | undefined = undefined;
  private stopGuarding: (() => void) | undefined = undefined;

  constructor(
    public flags: PlayFlags,
    { alwaysSaves = false } = {},
  ) {
    const guest = !process.stdin.isTTY && !alwaysSaves;
    const onFiled = (): void => void import('./rating').then((rating) => rating.rateInBackground());
    this.store = new Store(this.warn, { guest, onWaiting: this.guardWrites, onFiled });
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

  /** The game that a save is of: the file that the user played it from, or else one by its name. */
  gameOf(header: Header): Promise<CatalogEntry | undefined> {
    const file = this.store.gameFileOf(header);
    return file && existsSync(file) ? findGame(file) : findInstalled(fullName(gameOf(header)));
  }

  dropMatchFlags(names: readonly (keyof PlayFlags)[] = TABLE_FLAGS): void {
    this.flags = { ...this.flags, ...Object.fromEntries(names.map((name) => [name, undefined])) };
  }

  /** Shows warnings at this front while `run` lasts, and gives an error in a user's game its line. */
  async runAt<Result>(
    front: Front,
    game: { readonly file?: string },
    run: () => Promise<Result>,
  ): Promise<Result> {
    try {
      const running = run();
      // The welcome has been given by now, and a screen would have wiped anything said before it.
      this.front = front;
      this.takeWarnings().forEach(this.warn);
      return await running;
    } catch (error) {
      if (error instanceof SetupError) throw error;
      throw new Error(describeError(error, game.file), { cause: error });
    } finally {
      this.front = undefined;
    }
  }

  /**
   * Gives writes that have failed a last try, however the process ends. It listens only while some
   * are waiting, since a listener would keep Ctrl-C from ending a game that is stuck in a loop.
   */
  private readonly guardWrites = (isWaiting: boolean): void => {
    this.stopGuarding?.();
    this.stopGuarding = isWaiting ? beforeEnding(() => this.closeStore()) : undefined;
  };

  /** A person has been asked about moves that are lost. A script learns of them by the exit code. */
  private closeStore(): void {
    this.store.close();
    if (this.store.whyUnsaved === undefined) return;
    printError('cardtable: The last moves were not saved.');
    if (!process.stdin.isTTY) process.exitCode ||= 1;
  }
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
