import type { Terminal } from '../terminal';
import { LEAST_HEIGHT, LEAST_WIDTH, drawTooSmall } from './drawing/chrome';
import { Grid } from './drawing/grid';
import type { ClickTargets } from './drawing/grid';
import type { Theme } from './drawing/theme';
import { nameOf } from './input';
import type { Input } from './input';
import { RawTerminal } from './terminal/raw-terminal';
import type { ControlKey } from './terminal/raw-terminal';

/** Draws one whole screen. */
type Draw = (grid: Grid) => void;

/** The most inputs that may be typed ahead. */
const MAX_WAITING = 4096;
/** Milliseconds within which an Enter belongs to the letter before it. */
const ENTER_FOLLOWS_WITHIN = 2000;

/** Keeps a view on the terminal, and holds the player's inputs in order until they are wanted. */
export class ScreenLoop {
  /** Inputs that nothing has taken yet. */
  readonly waiting: Input[] = [];
  /** Whether the player has asked to leave the program, so that no more input will come. */
  ended = false;
  readonly terminal: RawTerminal;
  private view?: Draw;
  /** Of the last frame, only what can be clicked is kept: its cells are most of a screen's garbage. */
  private targets?: ClickTargets;
  private isScheduled = false;
  private readonly nextFrame: (paint: () => void) => unknown;
  private wake?: () => void;
  private ignoresEnterUntil = 0;

  constructor(
    terminal: Terminal,
    private readonly theme: (ambiguousIsWide: boolean) => Theme,
    control: (key: ControlKey) => void,
    onClosed: () => void,
  ) {
    const closed = (): void => {
      [this.view, this.ended] = [undefined, true];
      this.wake?.();
      onClosed();
    };
    this.nextFrame = terminal.nextFrame ?? ((paint) => setImmediate(paint));
    const input = (each: Input): void => this.receive(each);
    const cleared = (): void => (terminal.isRemote ? this.present() : this.paint());
    this.terminal = new RawTerminal(terminal, { input, control, cleared, closed });
  }

  /** Shows the view as it will be once the work in hand is done: a burst of keys is one frame. */
  present(view: Draw | undefined = this.view): void {
    this.view = view;
    if (this.isScheduled) return;
    this.isScheduled = true;
    this.nextFrame(() => this.isScheduled && this.paint());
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

  /** Returns whether the next input waiting was Enter. */
  dropEnter(): boolean {
    const isEnter = this.waiting.length > 0 && nameOf(this.waiting[0]) === 'enter';
    if (isEnter) this.waiting.shift();
    return isEnter;
  }

  /** People send Enter after a one-letter answer, out of habit. It is no answer to what follows. */
  answeredWith(input: Input): void {
    if (!/^\S$/.test(nameOf(input))) return;
    if (this.waiting.length > 0) this.dropEnter();
    else this.ignoresEnterUntil = performance.now() + ENTER_FOLLOWS_WITHIN;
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
    const isHabit = nameOf(input) === 'enter' && performance.now() < this.ignoresEnterUntil;
    this.ignoresEnterUntil = 0;
    if (isHabit) return;
    if (this.isTooSmall) this.ended ||= ['q', 'end of input'].includes(nameOf(input));
    else if (input.kind !== 'click') this.hold(input);
    else this.hold(this.targets?.at(input.x, input.y) ?? input);
    this.wake?.();
    this.present();
  }

  /** Past the limit all is dropped until the rest is taken, so that no command has a gap in it. */
  private hold(input: Input): void {
    const { waiting } = this;
    if (waiting.at(-1)?.kind === 'too far ahead') return;
    waiting.push(waiting.length < MAX_WAITING ? input : { kind: 'too far ahead' });
  }

  private paint(): void {
    this.isScheduled = false;
    if (!this.view) return;
    const grid = new Grid(...this.terminal.size, this.theme(this.terminal.probe.isWide));
    (this.isTooSmall ? drawTooSmall : this.view)(grid);
    this.targets = grid.targets;
    this.terminal.paint(grid);
  }
}
