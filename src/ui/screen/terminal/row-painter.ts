import type { Terminal } from '../../terminal';
import type { Cell, Grid } from '../drawing/grid';
import type { Style } from '../drawing/theme';
import { BEGIN_FRAME, END_FRAME } from './painter';

/** The alternate screen, with no wrapping at the end of a row. */
const ENTER = '\x1b[?1049h\x1b[?7l\x1b[?25l';
const LEAVE = '\x1b[m\x1b[?25h\x1b[?7h\x1b[?1049l';
const CLEAR = '\x1b[m\x1b[H\x1b[2J';

/**
 * A `Painter` for one of many terminals in a process. It sends each row that has changed, and keeps
 * only those rows' text, where a blessed screen keeps 700 kB and handlers for the process's signals.
 */
export class RowPainter {
  private shown: string[] = [];
  private cursor = '';

  constructor(private readonly output: Terminal['output']) {
    this.enter();
  }

  onResize(listener: () => void): void {
    this.output.on('resize', () => {
      this.sendAndClear('');
      listener();
    });
  }

  get size(): [width: number, height: number] {
    return [this.output.columns, this.output.rows];
  }

  paint({ rows, cursor }: Grid): void {
    const texts = rows.map(textOf);
    const changes = texts.map((text, y) => (text === this.shown[y] ? '' : moveTo(0, y) + text));
    const [body, end] = [changes.join(''), cursor ? `${moveTo(cursor.x, cursor.y)}\x1b[?25h` : ''];
    if (body === '' && end === this.cursor) return;
    [this.shown, this.cursor] = [texts, end];
    this.output.write(`${BEGIN_FRAME}\x1b[?25l${body}\x1b[m${end}${END_FRAME}`);
  }

  sendAndClear(text: string): void {
    this.shown = [];
    this.output.write(text + CLEAR);
  }

  enter(): void {
    this.sendAndClear(ENTER);
  }

  leave(): void {
    this.output.write(LEAVE);
  }

  close(): void {
    this.output.removeAllListeners('resize');
    this.leave();
  }
}

function moveTo(x: number, y: number): string {
  return `\x1b[${y + 1};${x + 1}H`;
}

function textOf(cells: readonly Cell[]): string {
  const parts = cells.map(({ character, style }, x) => {
    // Terminals disagree on which characters are wide, so the cursor is placed after each.
    const text = character || `\x1b[${x + 2}G`;
    return x > 0 && looksSame(style, cells[x - 1].style) ? text : codeOf(style) + text;
  });
  return parts.join('');
}

function looksSame(a: Style, b: Style): boolean {
  return a.fg === b.fg && a.bg === b.bg && a.bold === b.bold && a.inverse === b.inverse;
}

function codeOf({ fg, bg, bold, inverse }: Style): string {
  const colours = `${fg === undefined ? '' : `;38;5;${fg}`}${bg === undefined ? '' : `;48;5;${bg}`}`;
  return `\x1b[0${bold ? ';1' : ''}${inverse ? ';7' : ''}${colours}m`;
}
