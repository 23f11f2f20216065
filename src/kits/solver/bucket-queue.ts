const NONE = -1;

/** A priority queue of the numbers 0, 1, 2 and so on, for priorities that are small whole numbers. */
export class BucketQueue {
  size = 0;
  /** By priority, the item added last. */
  private readonly newest: number[] = [];
  /** By item, the one of the same priority that was added before it. */
  private readonly earlier: number[] = [];
  private lowest = 0;

  /** Adds the next number. */
  add(priority: number): void {
    const { newest, earlier } = this;
    while (newest.length <= priority) newest.push(NONE);
    earlier.push(newest[priority]);
    newest[priority] = earlier.length - 1;
    this.lowest = Math.min(this.lowest, priority);
    this.size++;
  }

  /** Removes the newest item of the lowest priority. */
  take(): number {
    const { newest } = this;
    while (newest[this.lowest] === NONE) this.lowest++;
    const item = newest[this.lowest];
    newest[this.lowest] = this.earlier[item];
    this.size--;
    return item;
  }
}
