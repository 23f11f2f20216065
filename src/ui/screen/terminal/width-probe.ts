/** On the second row, since the answer from the first would read as Shift-F3. */
const ROW = 1;
const QUESTION = `\x1b[${ROW + 1}H─\x1b[6n`;
/** Milliseconds. Some terminals never answer. */
const PATIENCE = 500;

/**
 * Finds out whether a terminal draws lines, blocks and suits two columns wide, as East Asian ones
 * may, by writing one and asking where the cursor is. Nothing waits for the answer but leaving.
 */
export class WidthProbe {
  isWide = false;
  /** Once this resolves, no answer is left for the shell to read as typing. */
  answered?: Promise<void>;
  private stopWaiting?: () => void;

  /** What to send. The screen must be cleared after it. */
  ask(): string {
    this.answered = new Promise((resolve) => {
      const timer = setTimeout(resolve, PATIENCE);
      this.stopWaiting = () => resolve(clearTimeout(timer));
    });
    return QUESTION;
  }

  /** Returns whether the screen must be drawn again. */
  hear(x: number, y: number): boolean {
    if (y !== ROW || !this.stopWaiting) return false;
    this.stopWaiting();
    this.stopWaiting = undefined;
    return (this.isWide = x === 2);
  }
}
