/** Does work that can wait one piece at a time, with a gap after each for work that cannot. */
export class PacedQueue {
  private readonly waiting = new Set<() => void>();
  private timer: NodeJS.Timeout | undefined = undefined;

  constructor(private readonly gapMilliseconds: number) {}

  add(work: () => void): void {
    this.waiting.add(work);
    this.timer ??= setTimeout(() => this.doNext(), this.gapMilliseconds);
  }

  remove(work: () => void): void {
    this.waiting.delete(work);
  }

  private doNext(): void {
    const [work] = this.waiting;
    this.waiting.delete(work);
    work?.();
    const isDone = this.waiting.size === 0;
    this.timer = isDone ? undefined : setTimeout(() => this.doNext(), this.gapMilliseconds);
  }
}
