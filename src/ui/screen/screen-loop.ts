import type { Terminal } from '../terminal';
import { LEAST_HEIGHT, LEAST_WIDTH, drawTooSmall } from './drawing/chrome';
import { Grid } from './drawing/grid';
import type { Theme } from './drawing/theme';
import { nameOf } from './input';
import type { Input } from './input';
import { RawTerminal } from './terminal/raw-terminal';
import type { ControlKey } from './terminal/raw-terminal';

/** Draws one whole screen. */
type Draw = (grid: Grid) => void;

/** Keeps a view on the terminal, and holds the player's inputs in order until they are wanted. */
export class ScreenLoop {
  /** Inputs that nothing has taken yet. */
  readonly waiting: Input[] = [];
  /** Whether the player has asked to leave the program, so that no more input will come. */
  ended = false;
  readonly terminal: RawTerminal;
  private view?: Draw;
  private painted?: Grid;
  private scheduled?: NodeJS.Immediate;
  private wake?: () => void;

  constructor(
    terminal: Terminal,
    private readonly theme: () => Theme,
    control: (key: ControlKey) => void,
    onClosed: () => void,
  ) {
    const closed = (): void => {
      this.view = undefined;
      onClosed();
    };
    const input = (each: Input): void => this.receive(each);
    this.terminal = new RawTerminal(terminal, {
      input,
      control,
      cleared: () => this.paint(),
      closed,
    });
  }

  /** Shows the view as it will be once the work in hand is done: a burst of keys is one frame. */
  present(view: Draw | undefined = this.view): void {
    this.view = view;
    this.scheduled ??= setImmediate(() => this.paint());
  }

  /** The next input, or `undefined` once input has ended or `until` aborts. */
  async next(until?: AbortSignal): Promise<Input | undefined> {
    const isOver = (): boolean => this.ended || until?.aborted === true;
    const wake = (): void => this.wake?.();
    until?.addEventListener('abort', wake);
    while (this.waiting.length === 0 && !isOver()) {
      this.present();
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    until?.removeEventListener('abort', wake);
    return isOver() ? undefined : this.waiting.shift();
  }

  /** Waits this long, unless or until the player does something. */
  async pause(milliseconds: number): Promise<void> {
    if (milliseconds <= 0 || this.waiting.length > 0 || this.ended) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      timer = setTimeout(resolve, milliseconds);
    });
    clearTimeout(timer);
  }

  close(): void {
    this.terminal.close();
  }

  private get isTooSmall(): boolean {
    const [width, height] = this.terminal.size;
    return width < LEAST_WIDTH || height < LEAST_HEIGHT;
  }

  /** A click means what was under it on the screen that the player saw. Nothing is played blind. */
  private receive(input: Input): void {
    if (this.isTooSmall) this.ended ||= ['q', 'end of input'].includes(nameOf(input));
    else if (input.kind !== 'click') this.waiting.push(input);
    else this.waiting.push(this.painted?.clickAt(input.x, input.y) ?? input);
    this.wake?.();
    this.present();
  }

  private paint(): void {
    clearImmediate(this.scheduled);
    this.scheduled = undefined;
    if (!this.view) return;
    this.painted = new Grid(...this.terminal.size, this.theme());
    (this.isTooSmall ? drawTooSmall : this.view)(this.painted);
    this.terminal.paint(this.painted);
  }
}
