import { mkdtempSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Terminal as Emulator } from '@xterm/headless';
import { spawn } from './pty';
import { CLI } from './run';

export const KEYS = {
  enter: '\r',
  escape: '\x1b',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  pageUp: '\x1b[5~',
  pageDown: '\x1b[6~',
};

const PATIENCE = 25_000;

interface Launch {
  columns?: number;
  rows?: number;
  env?: Record<string, string>;
  /** A data folder to share. By default each terminal has a new one, removed when it is closed. */
  home?: string;
  /** Instead of the program. */
  command?: string;
}

/** The built program in a pseudo-terminal, and what a real terminal would show for it. */
export class Terminal {
  readonly home: string;
  readonly emulator: Emulator;
  /** Everything that the program has written. */
  output = '';
  /** Resolves once the program has ended and all that it wrote is on the screen. */
  readonly exited: Promise<{ exitCode: number; signal?: number }>;
  private readonly child;
  private readonly ownsHome: boolean;
  private hasExited = false;
  private unsent = Buffer.alloc(0);
  private onChange = () => {};

  constructor(args: string[], { columns = 80, rows = 24, env, home, command }: Launch = {}) {
    this.ownsHome = home === undefined;
    this.home = home ?? mkdtempSync(join(tmpdir(), 'cardtable-screen-'));
    this.emulator = new Emulator({ cols: columns, rows, allowProposedApi: true });
    const usual = { PATH: process.env.PATH ?? '', LANG: 'C.UTF-8', CARDTABLE_HOME: this.home };
    this.child = spawn(command ?? process.execPath, command ? args : [CLI, ...args], {
      name: env?.TERM ?? 'xterm-256color',
      cols: columns,
      rows,
      cwd: this.home,
      env: { ...usual, CARDTABLE_RATING: 'off', ...env },
    });
    this.child.onData((data) => {
      this.output += data;
      this.emulator.write(data, () => this.onChange());
    });
    this.emulator.onData((reply) => this.type(reply));
    this.exited = new Promise((resolve) =>
      this.child.onExit((status) => this.emulator.write('', () => resolve(status))),
    );
    this.exited.then(() => {
      this.hasExited = true;
      this.onChange();
    });
  }

  get lines() {
    const buffer = this.emulator.buffer.active;
    const lineAt = (y) => buffer.getLine(buffer.baseY + y)?.translateToString(true) ?? '';
    return Array.from({ length: this.emulator.rows }, (_, y) => lineAt(y).trimEnd());
  }

  get text() {
    return this.lines.join('\n');
  }

  /** Whether the shell's screen is back, with its cursor and none of the program's modes. */
  get isRestored() {
    const { buffer, modes } = this.emulator;
    const hasCursor = this.output.lastIndexOf('?25h') >= this.output.lastIndexOf('?25l');
    const isQuiet = modes.mouseTrackingMode === 'none' && !modes.applicationCursorKeysMode;
    return buffer.active.type === 'normal' && hasCursor && isQuiet && !modes.bracketedPasteMode;
  }

  type(keys: string | Buffer) {
    const isIdle = this.unsent.length === 0;
    this.unsent = Buffer.concat([this.unsent, Buffer.from(keys)]);
    if (isIdle) this.send();
  }

  /** node-pty's own write stops reading until all is sent, so two full buffers would deadlock. */
  private send() {
    if (this.child._socket.destroyed) return;
    try {
      this.unsent = this.unsent.subarray(writeSync(this.child.fd, this.unsent));
    } catch (error) {
      if (error.code !== 'EAGAIN' && error.code !== 'EIO') throw error;
    }
    if (this.unsent.length > 0) setTimeout(() => this.send(), 1);
  }

  /** Types, and waits for the screen that follows. */
  async press(keys: string | Buffer, expected: string | RegExp | (() => boolean)) {
    this.type(keys);
    await this.waitFor(expected);
  }

  /** The last place on the screen where this text is. */
  find(text: string) {
    const y = this.lines.findLastIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`There is no "${text}" on the screen:\n${this.text}`);
    return { x: this.lines[y].indexOf(text), y };
  }

  cellAt({ x, y }) {
    const buffer = this.emulator.buffer.active;
    return buffer.getLine(buffer.baseY + y).getCell(x);
  }

  click(text: string) {
    const { x, y } = this.find(text);
    this.type(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
  }

  /** Closes the terminal under the program, as closing its window would. */
  hangUp() {
    this.child.destroy();
  }

  resize(columns: number, rows: number) {
    if (this.hasExited) return;
    this.emulator.resize(columns, rows);
    this.child.resize(columns, rows);
  }

  /** Waits until a whole frame shows this. */
  waitFor(expected: string | RegExp | (() => boolean)) {
    const isShown = () => {
      if (this.emulator.modes.synchronizedOutputMode) return false;
      if (typeof expected === 'function') return expected();
      return typeof expected === 'string' ? this.text.includes(expected) : expected.test(this.text);
    };
    return new Promise<void>((resolve, reject) => {
      const settle = (error?: Error) => {
        clearTimeout(timer);
        this.onChange = () => {};
        return error ? reject(error) : resolve();
      };
      const fail = (why) => settle(new Error(`${why} waiting for ${expected}:\n${this.text}`));
      const timer = setTimeout(() => fail('Timed out'), PATIENCE);
      this.onChange = () => (isShown() ? settle() : this.hasExited && fail('The program ended'));
      this.onChange();
    });
  }

  async close() {
    if (!this.hasExited) this.child.kill('SIGKILL');
    await this.exited;
    if (this.ownsHome) rmSync(this.home, { recursive: true, force: true });
  }
}
