import type { EventEmitter } from 'node:events';
import { constants } from 'node:os';
import type { ControlKey } from '../ui/screen/input';
import type { RawTerminal } from '../ui/screen/terminal/raw-terminal';

const ENDINGS = ['SIGINT', 'SIGTERM', 'SIGQUIT', 'SIGHUP'] as const;

/** Does `work` once as the process ends, by exit or by a signal. Returns what cancels it. */
export function beforeEnding(work: () => void): () => void {
  const cancel = (): void => {
    process.off('exit', work);
    for (const signal of ENDINGS) process.off(signal, onSignal);
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    work();
    cancel();
    if (process.listenerCount(signal) === 0) dieOf(signal);
  };
  process.prependListener('exit', work);
  for (const signal of ENDINGS) process.prependListener(signal, onSignal);
  return cancel;
}

/** Ends the process as if the signal had not been caught. Windows can raise none for that. */
function dieOf(signal: NodeJS.Signals): void {
  if (process.platform === 'win32') exitAfter(signal);
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
}

function exitAfter(signal: NodeJS.Signals): never {
  process.exit(128 + constants.signals[signal]);
}

/** Gives the process's terminal back as it was, however the program is stopped or ended. */
export class SignalHandlers {
  private readonly subscriptions: (() => void)[] = [];

  constructor(private readonly terminal: RawTerminal) {
    this.listen(process.stdin, 'end', () => this.hangUp());
    this.listen(process.stdin, 'error', () => this.hangUp());
    this.listen(process.stdout, 'error', () => this.hangUp());
    for (const signal of ENDINGS) {
      this.listen(process, signal, () => (signal === 'SIGHUP' ? this.hangUp() : this.exit(signal)));
    }
    this.listen(process, 'SIGTSTP', () => this.suspend());
    // After SIGSTOP, which cannot be caught, the shell has had the terminal and set its own modes.
    this.listen(process, 'SIGCONT', () => this.giveBackDuring(() => {}));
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
    withoutHandlers(() => this.close());
    exitAfter(signal);
  }

  /** Node aborts if it exits normally once its terminal has gone, so the signal ends it. */
  private hangUp(): void {
    try {
      this.close();
    } finally {
      // What `beforeEnding` was given is done even if only the input's end has told of it.
      process.emit('SIGHUP', 'SIGHUP');
      dieOf('SIGHUP');
    }
  }

  /** Stops the whole job, as Ctrl-Z would, so that the shell prompts even under `npm start`. */
  private suspend(): void {
    if (process.platform !== 'win32') this.giveBackDuring(() => process.kill(0, 'SIGTSTP'));
  }

  /** Returns once the job is in the foreground again. */
  private giveBackDuring(stop: () => void): void {
    withoutHandlers(() => {
      this.terminal.suspend();
      stop();
      this.terminal.resume();
    });
    // Only the job in the foreground is told of a new size.
    process.kill(process.pid, 'SIGWINCH');
  }
}

/** A stopped process runs no handler, so `kill` ends it only if it has none: not even blessed's. */
function withoutHandlers(work: () => void): void {
  const signals = [...ENDINGS, 'SIGTSTP', 'SIGCONT'] as const;
  const held = signals.map((signal) => ({ signal, listeners: process.listeners(signal) }));
  for (const signal of signals) process.removeAllListeners(signal);
  work();
  for (const { signal, listeners } of held) listeners.forEach((each) => process.on(signal, each));
}
