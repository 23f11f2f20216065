/** Tells whoever is waiting that something has changed. */
export class Changes {
  private controller: AbortController | undefined = undefined;

  /** Aborts at the next change. */
  get next(): AbortSignal {
    return (this.controller ??= new AbortController()).signal;
  }

  announce(): void {
    const { controller } = this;
    this.controller = undefined;
    // With no reason given, each call would build an exception and its stack.
    controller?.abort('changed');
  }
}
