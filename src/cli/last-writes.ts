const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Gives writes that have failed a last try, however the process ends. It listens only while some
 * are waiting, since a listener would stop Ctrl-C from ending a game that is stuck in a loop.
 */
export class LastWrites {
  constructor(private readonly write: () => void) {}

  readonly setWaiting = (isWaiting: boolean): void => {
    const change = isWaiting ? 'prependListener' : 'off';
    const events: NodeJS.EventEmitter = process;
    events[change]('exit', this.write);
    for (const signal of SIGNALS) events[change](signal, this.onSignal);
  };

  private readonly onSignal = (signal: NodeJS.Signals): void => {
    this.write();
    this.setWaiting(false);
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
}
