import type { EventEmitter } from 'node:events';
import { constants } from 'node:os';
import type { ControlKey, RawTerminal } from '../ui/screen/terminal/raw-terminal';

/** Gives the process's terminal back as it was, however the program is stopped or ended. */
export class SignalHandlers {
  private readonly subscriptions: (() => void)[] = [];

  constructor(private readonly terminal: RawTerminal) {
    this.listen(process.stdin, 'end', () => this.hangUp());
    this.listen(process.stdin, 'error', () => this.hangUp());
    this.listen(process.stdout, 'error', () => this.hangUp());
    this.listen(process, 'SIGHUP', () => this.hangUp());
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGQUIT'] as const) {
      this.listen(process, signal, () => this.exit(signal));
    }
    this.listen(process, 'SIGTSTP', this.suspend);
    this.listen(process, 'SIGCONT', () => terminal.resume());
    this.listen(process, 'uncaughtExceptionMonitor', () => this.close());
    this.listen(process, 'exit', () => this.close());
  }

  /** In raw mode these keys raise no signal, so they are obeyed here. */
  obey(key: ControlKey): void {
    if (key === 'interrupt') this.exit('SIGINT');
    else this.suspend();
  }

  close(): void {
    this.terminal.close();
    for (const unsubscribe of this.subscriptions.splice(0)) unsubscribe();
  }

  private listen(source: EventEmitter, event: string, listener: () => void): void {
    source.on(event, listener);
    this.subscriptions.push(() => source.off(event, listener));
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
    this.terminal.suspend();
    process.off('SIGTSTP', this.suspend);
    process.kill(0, 'SIGTSTP');
    process.on('SIGTSTP', this.suspend);
    this.terminal.resume();
  };
}
