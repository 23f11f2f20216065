import { Transform } from 'node:stream';
import type { TransformCallback } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_COMMAND_LENGTH } from '../engine/language/phrase';
import { printable } from '../text/printable';
import { widthOf } from '../text/width';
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

/* eslint-disable no-control-regex -- control codes are what this file reads */

/** A line ending, a key's escape sequence, a run of text, or one control code. */
const TOKEN = /\r\n|\x1b\[[0-?]{0,32}[@-~]|\x1bO[@-~]|[^\0-\x08\n-\x1f\x7f]+|[^]/g;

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
  private lastToken = '';

  /** Without a `keyboard`, the client has edited and shown each line itself. */
  constructor(private readonly keyboard?: Keyboard) {}

  /** The lines that these bytes complete. */
  read(bytes: Buffer): string {
    let lines = '';
    for (const token of this.decoder.write(bytes).match(TOKEN) ?? []) {
      const isSecondHalf = token === '\n' && this.lastToken === '\r';
      if (!/^[\r\n]/.test(token)) this.edit(token);
      else if (!isSecondHalf) lines += this.endLine();
      this.lastToken = token;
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

  private edit(token: string): void {
    const { keyboard, line } = this;
    if (keyboard === undefined) this.add(token);
    else if (token === '\x7f' || token === '\b') this.erase([...line].at(-1) ?? '');
    else if (token === '\x15') this.erase(line);
    else if (token === '\x03' || token === '\x1a' || (token === '\x04' && !line)) keyboard.leave();
    else if (!token.startsWith('\x1b')) this.add(printable(token));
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
