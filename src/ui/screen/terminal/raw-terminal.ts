import type { Terminal } from '../../front';
import type { Grid } from '../drawing/grid';
import { isControlKey, nameOf } from '../input';
import type { ControlKey, Input } from '../input';
import { Decoder } from './decoder';
import { Painter } from './painter';

/** Mouse buttons, reported in SGR form, and bracketed paste. */
const MODES = [1000, 1006, 2004];

interface TerminalListener {
  input(input: Input): void;
  control(key: ControlKey): void;
  /** The screen has been cleared, and may have another size. */
  cleared(): void;
  /** The shell's screen is back for good. */
  closed(): void;
}

/** Takes a terminal over for the full screen, and gives it back as it was. */
export class RawTerminal {
  readonly probe = new WidthProbe();
  private readonly painter: Painter;
  private readonly decoder = new Decoder(
    (input) => this.receive(input),
    (x, y) => this.probe.hear(x, y) && this.resume(),
  );
  private hasMouse = true;
  private state: 'in use' | 'suspended' | 'closed' = 'in use';

  constructor(
    private readonly terminal: Terminal,
    private readonly listener: TerminalListener,
  ) {
    // First, so that a program started in the background stops before it touches the screen.
    terminal.setRawMode(true);
    this.painter = new Painter(terminal.output);
    this.painter.onResize(() => listener.cleared());
    terminal.input.on('data', this.read);
    this.setModes(true);
  }

  get size(): [width: number, height: number] {
    return this.painter.size;
  }

  paint(grid: Grid): void {
    if (this.state !== 'in use') return;
    if (!grid.theme.isAscii && !this.probe.answered) this.painter.sendAndClear(this.probe.ask());
    const wantsMouse = grid.wantsMouse && !this.terminal.lacksMouse;
    if (wantsMouse !== this.hasMouse) this.setMouse(wantsMouse);
    this.painter.paint(grid);
  }

  /** Gives the terminal back until `resume`. */
  suspend(): void {
    this.state = 'suspended';
    this.setModes(false);
    this.painter.leave();
    this.terminal.setRawMode(false);
  }

  /** In the background, a change of mode stops the process. So that comes before any writing. */
  resume(): void {
    if (this.state === 'closed') return;
    this.terminal.setRawMode(true);
    this.state = 'in use';
    this.setModes(true);
    this.painter.enter();
    this.listener.cleared();
  }

  close(): void {
    if (this.state === 'closed') return;
    this.state = 'closed';
    this.decoder.stop();
    this.terminal.input.off('data', this.read);
    this.setModes(false);
    this.painter.close();
    this.terminal.setRawMode(false);
    this.listener.closed();
  }

  private readonly read = (bytes: Uint8Array): void => this.decoder.feed(bytes);

  private receive(input: Input): void {
    const name = nameOf(input);
    if (isControlKey(name)) this.listener.control(name);
    else if (name === 'redraw') this.resume();
    else this.listener.input(input);
  }

  private setMouse(on: boolean): void {
    this.hasMouse = on;
    this.terminal.output.write(`\x1b[?${MODES[0]}${on ? 'h' : 'l'}`);
  }

  private setModes(on: boolean): void {
    this.hasMouse = on;
    const { input, output } = this.terminal;
    output.write(MODES.map((mode) => `\x1b[?${mode}${on ? 'h' : 'l'}`).join(''));
    if (on) input.resume();
    else input.pause();
  }
}

/** On the second row, since the answer from the first would read as Shift-F3. */
const ROW = 1;
const QUESTION = `\x1b[${ROW + 1}H─\x1b[6n`;
/** Milliseconds. Some terminals never answer. */
const PATIENCE = 500;

/**
 * Finds out whether a terminal draws lines, blocks and suits two columns wide, as East Asian ones
 * may, by writing one and asking where the cursor is. Nothing waits for the answer but leaving.
 */
class WidthProbe {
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
