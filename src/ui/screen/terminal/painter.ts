import { PassThrough } from 'node:stream';
import Program from 'blessed/lib/program';
import Tput from 'blessed/lib/tput';
import Screen from 'blessed/lib/widgets/screen';
import type { Terminal } from '../../front';
import type { Cell, Grid } from '../drawing/grid';
import type { Style } from '../drawing/theme';

// blessed's index would also load its thirty widgets.

const DEFAULT_COLOUR = 0x1ff;
/** Terminals that know these show a frame only once it is whole. The others ignore them. */
const BEGIN_FRAME = '\x1b[?2026h';
const END_FRAME = '\x1b[?2026l';
const WRAP_MODE = '?7';
/** From here on, terminals disagree on which characters are wide. */
const FIRST_OF_UNSURE_WIDTH = '\u2e80';

/**
 * Puts grids on one terminal's alternate screen through blessed, which sends only the cells that
 * changed. A host has one for each guest, so none may touch what belongs to the whole process.
 */
export class Painter {
  private readonly program: Program;
  private readonly screen: Screen;
  private cursor: Grid['cursor'];

  constructor(private readonly output: Terminal['output']) {
    this.program = programFor(output);
    this.switchToAlternate();
    this.screen = screenOn(this.program);
    this.clear();
  }

  /** blessed has already cleared the screen when it calls this. */
  onResize(listener: () => void): void {
    this.program.on('resize', listener);
  }

  get size(): [width: number, height: number] {
    return [this.screen.cols, this.screen.rows];
  }

  paint({ rows, cursor }: Grid): void {
    const { output, screen, program } = this;
    rows.forEach((cells, y) => this.copyRow(cells, y));
    const hasMoved = cursor?.x !== this.cursor?.x || cursor?.y !== this.cursor?.y;
    if (!hasMoved && !screen.lines.some(({ dirty }) => dirty)) return;
    this.cursor = cursor;
    program.flush();
    output.cork();
    output.write(BEGIN_FRAME);
    this.drawChanges(rows.length);
    if (cursor) program.cup(cursor.y, cursor.x);
    if (cursor && program.cursorHidden) program.showCursor();
    if (!cursor && !program.cursorHidden) program.hideCursor();
    program.flush();
    output.write(END_FRAME);
    output.uncork();
  }

  sendAndClear(text: string): void {
    this.program.flush();
    this.output.write(text);
    this.clear();
  }

  /** Clears the screen. */
  enter(): void {
    this.switchToAlternate();
    this.clear();
  }

  leave(): void {
    const { program } = this;
    program.setMode(WRAP_MODE);
    program.showCursor();
    program.normalBuffer();
    program.flush();
  }

  close(): void {
    this.leave();
    this.screen.destroy();
  }

  /**
   * A screen's own way in and out would set a scrolling region, which outlives a guest's visit if
   * their window is larger than we draw, and on Windows would run `cls` at the host.
   */
  private switchToAlternate(): void {
    const { program } = this;
    program.alternateBuffer();
    program.resetMode(WRAP_MODE);
    program.hideCursor();
  }

  private clear(): void {
    this.screen.alloc();
    this.program.flush();
  }

  private copyRow(cells: readonly Cell[], y: number): void {
    const [line, shown] = [this.screen.lines[y], this.screen.olines[y]];
    for (let x = 0, code = 0; x < cells.length; x++) {
      const { character, style } = cells[x];
      if (x === 0 || style !== cells[x - 1].style) code = codeOf(style);
      const isOneColumn = character !== '' && character < FIRST_OF_UNSURE_WIDTH;
      const text = isOneColumn ? character : `${character}\x1b[${x + 2}G`;
      const isShown = shown[x][0] === code && shown[x][1] === text;
      line[x] = isShown ? shown[x] : [code, text];
      if (isShown) continue;
      line.dirty = true;
      if (cells[x + 1]?.character === '') shown[x + 1][1] = '';
    }
  }

  /** Between frames the two buffers share their cells, so a guest's old ones do not pile up in memory. */
  private drawChanges(height: number): void {
    const { lines, olines } = this.screen;
    const changed = [...lines.keys()].filter((y) => lines[y].dirty);
    this.screen.draw(0, height - 1);
    for (const y of changed) olines[y].forEach((cell, x) => (lines[y][x] = cell));
  }
}

function codeOf({ fg = DEFAULT_COLOUR, bg = DEFAULT_COLOUR, bold, inverse }: Style): number {
  return (((bold ? 1 : 0) | (inverse ? 8 : 0)) << 18) | (fg << 9) | bg;
}

/**
 * blessed misreads modern terminfo files, so it is left only the xterm entry that it ships, whose
 * sequences every terminal in use shares. It is given no input, since its decoding loses keys.
 * Under tmux it would stop the whole table at each arrival, to run `tmux -V`.
 */
function programFor(output: Terminal['output']): Program {
  const { TMUX } = process.env;
  Tput.ipaths = [];
  delete process.env.TMUX;
  const program = new Program({ terminal: 'xterm-256color', input: new PassThrough(), output });
  if (TMUX !== undefined) process.env.TMUX = TMUX;
  return program;
}

/** Signals are for whoever owns the process. blessed's handlers would end it with a status of 0. */
function screenOn(program: Program): Screen {
  const screen = new Screen({ program, forceUnicode: true });
  process.off('SIGINT', Screen._sigintHandler);
  process.off('SIGTERM', Screen._sigtermHandler);
  process.off('SIGQUIT', Screen._sigquitHandler);
  screen.tput.brokenACS = true;
  return screen;
}
