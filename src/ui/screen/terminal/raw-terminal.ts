import type { EventEmitter } from 'node:events';
import { constants } from 'node:os';
import type { Grid } from '../drawing/grid';
import { nameOf } from '../input';
import type { Input } from '../input';
import { Decoder } from './decoder';
import { Painter } from './painter';

/** Mouse buttons, reported in SGR form, and bracketed paste. */
const MODES = [1000, 1006, 2004];

interface TerminalListener {
  input(input: Input): void;
  /** The screen has been cleared, and may have another size. */
  cleared(): void;
  /** The shell's screen is back for good. */
  closed(): void;
}

/** Borrows the terminal, and gives it back as it was however the program stops. */
export class RawTerminal {
  private readonly painter = new Painter();
  private readonly decoder = new Decoder((input) => this.receive(input));
  private readonly subscriptions: (() => void)[] = [];
  private state: 'borrowed' | 'suspended' | 'closed' = 'borrowed';

  constructor(private readonly listener: TerminalListener) {
    this.painter.onResize(() => listener.cleared());
    this.listen(process.stdin.setEncoding('utf8'), 'data', (text) => this.decoder.feed(text));
    this.listen(process.stdin, 'end', () => this.hangUp());
    this.listen(process.stdin, 'error', () => this.hangUp());
    this.listen(process.stdout, 'error', () => this.hangUp());
    this.listen(process, 'SIGHUP', () => this.hangUp());
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGQUIT'] as const) {
      this.listen(process, signal, () => this.exit(signal));
    }
    this.listen(process, 'SIGTSTP', this.suspend);
    this.listen(process, 'SIGCONT', () => this.resume());
    this.listen(process, 'uncaughtExceptionMonitor', () => this.close());
    this.listen(process, 'exit', () => this.close());
    this.setModes(true);
  }

  get size(): [width: number, height: number] {
    return this.painter.size;
  }

  paint(grid: Grid): void {
    if (this.state === 'borrowed') this.painter.paint(grid);
  }

  close(): void {
    if (this.state === 'closed') return;
    this.state = 'closed';
    this.decoder.stop();
    this.setModes(false);
    this.painter.close();
    for (const unsubscribe of this.subscriptions) unsubscribe();
    this.listener.closed();
  }

  private listen(source: EventEmitter, event: string, listener: (text: string) => void): void {
    source.on(event, listener);
    this.subscriptions.push(() => source.off(event, listener));
  }

  private receive(input: Input): void {
    const name = nameOf(input);
    if (name === 'interrupt') this.exit('SIGINT');
    else if (name === 'suspend') this.suspend();
    else if (name === 'redraw') this.resume();
    else this.listener.input(input);
  }

  private setModes(on: boolean): void {
    process.stdout.write(MODES.map((mode) => `\x1b[?${mode}${on ? 'h' : 'l'}`).join(''));
    process.stdin.setRawMode(on);
    if (on) process.stdin.resume();
    else process.stdin.pause();
  }

  private exit(signal: NodeJS.Signals): void {
    this.close();
    process.exit(128 + constants.signals[signal]);
  }

  /** Node aborts if it exits normally once its terminal has gone, so the signal ends it. */
  private hangUp(): void {
    try {
      this.close();
    } finally {
      process.removeAllListeners('SIGHUP');
      process.kill(process.pid, 'SIGHUP');
    }
  }

  /** Stops the whole job, as Ctrl-Z would, so that the shell prompts even under `npm start`. */
  private readonly suspend = (): void => {
    if (process.platform === 'win32') return;
    this.state = 'suspended';
    this.setModes(false);
    this.painter.leave();
    process.off('SIGTSTP', this.suspend);
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.suspend);
    this.resume();
  };

  private resume(): void {
    this.state = 'borrowed';
    this.setModes(true);
    this.painter.enter();
    this.listener.cleared();
  }
}
