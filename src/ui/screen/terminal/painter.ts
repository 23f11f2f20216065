import { PassThrough } from 'node:stream';
import blessed from 'blessed';
import type { Terminal } from '../../terminal';
import type { Cell, Grid } from '../drawing/grid';
import type { Style } from '../drawing/theme';

const DEFAULT_COLOUR = 0x1ff;
/** Terminals that know these show a frame only once it is whole. The others ignore them. */
export const BEGIN_FRAME = '\x1b[?2026h';
export const END_FRAME = '\x1b[?2026l';

/** Puts grids on the alternate screen through blessed, which sends only the cells that changed. */
export class Painter {
  private readonly screen: blessed.Screen;

  constructor(private readonly output: Terminal['output']) {
    this.screen = openScreen(output);
  }

  /** blessed has already cleared the screen when it calls this. */
  onResize(listener: () => void): void {
    this.screen.program.on('resize', listener);
  }

  get size(): [width: number, height: number] {
    return [this.screen.cols, this.screen.rows];
  }

  paint({ rows, cursor }: Grid): void {
    const { output, screen } = this;
    const { program } = screen;
    rows.forEach((cells, y) => this.copyRow(cells, y));
    program.flush();
    output.cork();
    output.write(BEGIN_FRAME);
    screen.draw(0, rows.length - 1);
    if (cursor) program.cup(cursor.y, cursor.x);
    if (cursor && program.cursorHidden) program.showCursor();
    if (!cursor && !program.cursorHidden) program.hideCursor();
    program.flush();
    output.write(END_FRAME);
    output.uncork();
  }

  sendAndClear(text: string): void {
    this.screen.program.flush();
    this.output.write(text);
    this.screen.alloc();
  }

  /** Clears the screen. */
  enter(): void {
    this.screen.enter();
    this.screen.alloc();
  }

  leave(): void {
    this.screen.leave();
  }

  close(): void {
    this.screen.destroy();
  }

  private copyRow(cells: readonly Cell[], y: number): void {
    const [line, shown] = [this.screen.lines[y], this.screen.olines[y]];
    for (let x = 0, code = 0; x < cells.length; x++) {
      const { character, style } = cells[x];
      if (x === 0 || style !== cells[x - 1].style) code = codeOf(style);
      // Terminals disagree on which characters are wide, so the cursor is placed after each.
      const text = character || `\x1b[${x + 2}G`;
      const cell = line[x];
      if (cell[0] === code && cell[1] === text) continue;
      cell[0] = code;
      cell[1] = text;
      line.dirty = true;
      if (cells[x + 1]?.character === '') shown[x + 1][1] = '';
    }
  }
}

function codeOf({ fg = DEFAULT_COLOUR, bg = DEFAULT_COLOUR, bold, inverse }: Style): number {
  return (((bold ? 1 : 0) | (inverse ? 8 : 0)) << 18) | (fg << 9) | bg;
}

/**
 * blessed misreads modern terminfo files, so it is left only the xterm entry that it ships, whose
 * sequences every terminal in use shares. It is given no input, since its decoding loses keys.
 */
function openScreen(output: Terminal['output']): blessed.Screen {
  blessed.Tput.ipaths = [];
  const input = new PassThrough();
  const screen = blessed.screen({ terminal: 'xterm-256color', forceUnicode: true, input, output });
  screen.tput.brokenACS = true;
  return screen;
}
