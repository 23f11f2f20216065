import { Transform } from 'node:stream';
import type { TransformCallback } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_COMMAND_LENGTH } from '../engine/language/phrase';
import { printable } from '../text/printable';
import { widthOf } from '../text/width';
import { isControlKey, nameOf } from '../ui/screen/input';
import type { Input } from '../ui/screen/input';
import { inputsIn } from '../ui/screen/terminal/keys';
import type { Limits } from './limits';

/** Enter, and Ctrl-L: the keys that can cost far more than their one byte. */
const COSTLY = new Set([0x0d, 0x0a, 0x0c]);

/** A guest's typing, held to a rate. A flood waits in the guest's own buffers, and none is lost. */
export class GuestInput extends Transform {
  /** Absent on the full screen, which takes each key. */
  constructor(
    private readonly limits: Limits,
    private readonly lines: LineDiscipline | undefined,
  ) {
    super();
  }

  override _transform(bytes: Buffer, _encoding: string, done: TransformCallback): void {
    this.passOn(bytes).then(() => done(), done);
  }

  override _flush(done: TransformCallback): void {
    done(null, this.lines?.rest() || undefined);
  }

  private async passOn(bytes: Buffer): Promise<void> {
    const { linesPerSecond, bytesPerSecond } = this.limits;
    for (let rest = bytes; rest.length > 0 && !this.destroyed;) {
      const end = rest.findIndex((byte) => COSTLY.has(byte)) + 1 || rest.length;
      // CR and LF stay together, to be read as one Enter.
      const piece = rest.subarray(0, rest[end - 1] === 0x0d && rest[end] === 0x0a ? end + 1 : end);
      const passed = this.lines ? this.lines.read(piece) : piece;
      rest = rest.subarray(piece.length);
      if (passed.length > 0) this.push(passed);
      await sleep(1000 / linesPerSecond + (1000 * piece.length) / bytesPerSecond);
    }
  }
}

/** What a terminal's driver would do for us, had the client not handed its keys over raw. */
interface Keyboard {
  echo(text: string): void;
  /** Ctrl-C, Ctrl-Z, or Ctrl-D on an empty line. */
  leave(): void;
}

/** Gathers bytes into lines. It keeps only enough of a long one for it to be refused as too long. */
export class LineDiscipline {
  private readonly decoder = new StringDecoder('utf8');
  private line = '';
  private isAfterReturn = false;

  /** Without a `keyboard`, the client has edited and shown each line itself. */
  constructor(private readonly keyboard?: Keyboard) {}

  /** The lines that these bytes complete. */
  read(bytes: Buffer): string {
    const text = this.decoder.write(bytes);
    const [first, ...later] = text.replace(this.isAfterReturn ? /^\n/ : '', '').split(/\r\n?|\n/);
    this.isAfterReturn = text.endsWith('\r');
    this.take(first);
    let lines = '';
    for (const next of later) {
      lines += this.endLine();
      this.take(next);
    }
    return lines;
  }

  /** A last line that had no ending. */
  rest(): string {
    return this.line && this.endLine();
  }

  private endLine(): string {
    const { line } = this;
    this.line = '';
    this.keyboard?.echo('\n');
    return `${line}\n`;
  }

  private take(text: string): void {
    if (this.keyboard === undefined) return this.add(text);
    for (const input of inputsIn(text)) this.edit(input, this.keyboard);
  }

  private edit(input: Input, keyboard: Keyboard): void {
    const [name, { line }] = [nameOf(input), this];
    if ('text' in input) this.add(printable(input.text));
    else if (name === 'backspace') this.erase([...line].at(-1) ?? '');
    else if (name === 'erase to start') this.erase(line);
    else if (isControlKey(name) || (name === 'end of input' && !line)) keyboard.leave();
  }

  private add(text: string): void {
    const kept = text.slice(0, MAX_COMMAND_LENGTH + 1 - this.line.length);
    this.line += kept;
    if (kept) this.keyboard?.echo(kept);
  }

  private erase(end: string): void {
    this.line = this.line.slice(0, this.line.length - end.length);
    if (end) this.keyboard?.echo('\b \b'.repeat(widthOf(end)));
  }
}
