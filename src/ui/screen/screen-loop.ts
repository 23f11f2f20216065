import remove from 'lodash/remove';
import type { Terminal } from '../front';
import { LEAST_HEIGHT, LEAST_WIDTH, drawTooSmall } from './drawing/chrome';
import { Grid } from './drawing/grid';
import type { ClickTargets } from './drawing/grid';
import type { Theme } from './drawing/theme';
import { CLICKS, nameOf } from './input';
import type { Arrival, ControlKey, Input } from './input';
import { RawTerminal } from './terminal/raw-terminal';

/** Draws one whole screen. */
type Draw = (grid: Grid) => void;

/** The most inputs that may be typed ahead. */
const MAX_WAITING = 4096;
/** Milliseconds within which a second click in the same place makes a double click. */
const DOUBLE_CLICK_WITHIN = 500;
/** Milliseconds after which letters that were held as the rest of a word are taken as keys. */
const WORD_GIVEN_UP_AFTER = 800;

type Click = Extract<Arrival, { kind: 'click' }>;
type Release = Extract<Arrival, { kind: 'release' }>;

const isNear = (one: Click, other: Click | Release): boolean =>
  one.y === other.y && Math.abs(one.x - other.x) <= 1;

/** Keeps a view on the terminal, and holds the player's inputs in order until they are wanted. */
export class ScreenLoop {
  /** Inputs that nothing has taken yet. */
  readonly waiting: Arrival[] = [];
  /** Whether the player has asked to leave the program, so that no more input will come. */
  ended = false;
  readonly terminal: RawTerminal;
  private view?: Draw;
  /** Of the last frame, only what can be clicked is kept: its cells are most of a screen's garbage. */
  private targets?: ClickTargets;
  private isScheduled = false;
  private readonly nextFrame: (paint: () => void) => unknown;
  private wake?: () => void;
  /** Counts the changes in what input would act on. `shown` is that of the last frame. */
  private readonly edition = { now: 0, shown: 0 };
  /** The last click that was not the second of two. A slow answer to it gives the second more time. */
  private click?: Click & { answeredAt?: number };
  /** The pile that the mouse was pressed on, until it is let go. */
  private held?: { readonly click: Click; readonly pile: string };
  private tail?: Tail;
  private tailTimer?: NodeJS.Timeout;

  constructor(
    terminal: Terminal,
    private readonly theme: (ambiguousIsWide: boolean) => Theme,
    control: (key: ControlKey) => void,
    onClosed: () => void,
  ) {
    const closed = (): void => {
      [this.view, this.ended] = [undefined, true];
      clearTimeout(this.tailTimer);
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
  async next(until?: AbortSignal): Promise<Arrival | undefined> {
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

  /** What is asked has changed. A click on any frame so far, waiting or to come, does nothing. */
  outdate(): void {
    this.edition.now++;
    remove(this.waiting, ({ kind }) => CLICKS.includes(kind));
  }

  isOutdated({ edition }: Arrival): boolean {
    return edition !== this.edition.now;
  }

  /** Lets this tail go by, be it waiting already or still to come. */
  skip(tail: Tail): void {
    const { waiting } = this;
    this.tail = tail;
    for (let input; this.tail && (input = waiting.shift());) waiting.unshift(...this.sift(input));
  }

  close(): void {
    this.terminal.close();
  }

  private get isTooSmall(): boolean {
    const [width, height] = this.terminal.size;
    return width < LEAST_WIDTH || height < LEAST_HEIGHT;
  }

  /** Nothing is played blind. */
  private receive(input: Input): void {
    const arrival = { ...input, at: performance.now(), edition: this.edition.now };
    if (arrival.kind === 'release') return this.release(arrival);
    const meant = arrival.kind === 'click' ? this.meaningOf(arrival) : [arrival];
    this.ended ||= this.isTooSmall && ['q', 'end of input'].includes(nameOf(input));
    this.hold(this.isTooSmall ? [] : meant.flatMap((each) => this.sift(each)));
  }

  /** What was under it in the frame that the player saw. Both of a double click saw the same. */
  private meaningOf(click: Click): Arrival[] {
    const { at, x, y } = click;
    const last = this.click;
    const isSecond =
      last && isNear(last, click) && at - (last.answeredAt ?? at) < DOUBLE_CLICK_WITHIN;
    const first = (this.click = isSecond ? last : { ...click, edition: this.edition.shown });
    const meant = { ...(this.targets?.at(x, y) ?? click), at, edition: first.edition };
    this.held = meant.kind === 'pile' ? { click: first, pile: meant.place.from } : undefined;
    return this.isOutdated(first) ? [] : [meant];
  }

  /** Letting go ends a drag if the pointer has left its pile, and the table is still the same. */
  private release(release: Release): void {
    const { held } = this;
    this.held = undefined;
    if (!held || this.isOutdated(held.click) || isNear(held.click, release)) return;
    const target = this.targets?.at(release.x, release.y);
    const place = target?.kind === 'pile' ? target.place : undefined;
    if (place?.from === held.pile) return;
    this.click = undefined;
    this.hold([{ kind: 'drop', place, at: release.at, edition: release.edition }]);
  }

  /** The inputs that are no part of a tail. */
  private sift(input: Arrival): Arrival[] {
    const { tail } = this;
    clearTimeout(this.tailTimer);
    const others = tail ? tail.take(input) : [input];
    if (others) this.tail = undefined;
    else if (tail?.unfinished.length) {
      this.tailTimer = setTimeout(() => {
        this.tail = undefined;
        this.hold(tail.unfinished);
      }, WORD_GIVEN_UP_AFTER);
    }
    return others ?? [];
  }

  /** Past the limit all is dropped until the rest is taken, so that no command has a gap in it. */
  private hold(inputs: readonly Arrival[]): void {
    const { waiting } = this;
    for (const input of inputs) {
      if (waiting.at(-1)?.kind === 'too far ahead') break;
      waiting.push(waiting.length < MAX_WAITING ? input : { ...input, kind: 'too far ahead' });
    }
    if (inputs.length > 0 || this.ended) this.wake?.();
    this.present();
  }

  private paint(): void {
    this.isScheduled = false;
    if (!this.view) return;
    const grid = new Grid(...this.terminal.size, this.theme(this.terminal.probe.isWide));
    (this.isTooSmall ? drawTooSmall : this.view)(grid);
    this.targets = grid.targets;
    this.edition.shown = this.edition.now;
    this.terminal.paint(grid);
    if (this.click) this.click.answeredAt ??= performance.now();
  }
}

/** Milliseconds within which a key may belong to the one before it. */
const FOLLOWS_WITHIN = 2000;

/**
 * What is still to come of something that has been dealt with: the `o` Enter of a `no` whose `n` was
 * the answer, or the rest of a line whose question was withdrawn. It answers nothing that follows.
 */
export class Tail {
  /** Letters that may yet prove to be the rest of a word. */
  private held: Arrival[] = [];

  /** `endings` are the ways in which the word could go on. With none given, anything up to Enter. */
  constructor(
    private lastAt: number,
    private endings?: readonly string[],
  ) {}

  /** The letters that are held, unless they have completed a word. */
  get unfinished(): Arrival[] {
    return this.endings === undefined || this.endings.includes(this.text) ? [] : this.held;
  }

  /** Once the tail is over, returns the inputs that were no part of it. */
  take(input: Arrival): Arrival[] | undefined {
    const { endings, text, unfinished } = this;
    const name = nameOf(input);
    const isSoon = input.at - this.lastAt < FOLLOWS_WITHIN;
    this.lastAt = input.at;
    if (name === 'enter' && (!endings || (isSoon && unfinished.length === 0))) return [];
    if (!isSoon || input.kind !== 'character') return [...unfinished, input];
    if (endings?.some((ending) => ending.startsWith(text + name))) this.held.push(input);
    // "no thanks"
    else if (!endings || (endings.includes(text) && /[ ,.!]/.test(name))) this.endings = undefined;
    else return [...this.held, input];
    return undefined;
  }

  private get text(): string {
    return this.held.map(nameOf).join('');
  }
}
