import type { WriteStream } from 'node:tty';
import type { Glyphs } from './report';

const MILLISECONDS_PER_FRAME = 200;
const WIDEST_BAR = 30;
const ROOM_FOR_WORDS = 26;

/** A bar with the time left, drawn in place. A run that is over at once shows none. */
export class ProgressBar {
  private readonly timer = setInterval(() => this.draw(), MILLISECONDS_PER_FRAME);
  /** When work was first seen, so that the start-up does not lengthen the forecast. */
  private first: { time: number; done: number } | undefined = undefined;

  constructor(
    private readonly terminal: WriteStream,
    private readonly glyphs: Glyphs,
    private readonly work: { readonly progress: number },
  ) {}

  erase(): void {
    clearInterval(this.timer);
    this.show('');
  }

  private draw(): void {
    const { glyphs } = this;
    const done = this.work.progress;
    const width = Math.max(0, Math.min(WIDEST_BAR, this.columns - ROOM_FOR_WORDS));
    const bar = glyphs.full.repeat(Math.round(done * width)).padEnd(width, glyphs.empty);
    this.show(`${bar} ${String(Math.floor(done * 100)).padStart(3)}%  ${this.forecast(done)}`);
  }

  private forecast(done: number): string {
    const time = performance.now();
    if (done > 0) this.first ??= { time, done };
    if (this.first === undefined || done === this.first.done) return '';
    const pace = (time - this.first.time) / (done - this.first.done);
    return `${duration(Math.ceil((pace * (1 - done)) / 1000))} left`;
  }

  private get columns(): number {
    return this.terminal.columns || 80;
  }

  private show(line: string): void {
    this.terminal.write(`\r${line.slice(0, this.columns - 1)}\x1b[K`);
  }
}

function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${seconds} s`;
  if (minutes < 60) return `${minutes} min ${seconds % 60} s`;
  return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
