import { beforeEnding } from './signals';

/**
 * Gives writes that have failed a last try, however the process ends. It listens only while some
 * are waiting, since a listener would keep Ctrl-C from ending a game that is stuck in a loop.
 */
export class LastWrites {
  private cancel: (() => void) | undefined = undefined;

  constructor(private readonly write: () => void) {}

  readonly setWaiting = (isWaiting: boolean): void => {
    this.cancel?.();
    this.cancel = isWaiting ? beforeEnding(this.write) : undefined;
  };
}
