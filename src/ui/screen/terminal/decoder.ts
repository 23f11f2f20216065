/* eslint-disable no-control-regex -- control codes are what this file reads */
import { MAX_COMMAND_LENGTH } from '../../../engine/language/phrase';
import type { Input } from '../input';
import { firstToken, inputsOf, textOf } from './keys';

const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
const CURSOR_REPORT = /^\x1b\[(\d+);(\d+)R$/;

/** Milliseconds to wait for more: after Esc, after what may be Alt with a key, and after the rest. */
const PATIENCE = { escape: 40, alt: 150, sequence: 1000 };
/** No sequence that means anything is as long as this, so the middle of one need not be kept. */
const LONGEST_SEQUENCE = 64;

/** Turns what a terminal sends into inputs, however the reads are split. */
export class Decoder {
  /** Bytes, one to a character. */
  private unread = '';
  private lastToken = '';
  private paste: 'none' | 'reading' | 'refused' = 'none';
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly emit: (input: Input) => void,
    private readonly onCursorReport?: (x: number, y: number) => void,
  ) {}

  feed(data: Uint8Array | string): void {
    this.stop();
    this.unread += Buffer.from(data).toString('latin1');
    while (this.unread && (this.paste === 'none' ? this.readToken() : this.readPaste()));
    if (this.paste !== 'none')
      this.timer = setTimeout(() => this.feed(PASTE_END), PATIENCE.sequence);
    else if (this.unread) this.timer = setTimeout(() => this.giveUp(), patienceFor(this.unread));
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private giveUp(): void {
    const unfinished = this.unread;
    this.unread = '';
    if (unfinished === '\x1b') this.take(unfinished);
  }

  private readToken(): boolean {
    const { unread } = this;
    const token = firstToken(unread);
    if (token === undefined) {
      if (unread.length > LONGEST_SEQUENCE)
        this.unread = unread.slice(0, LONGEST_SEQUENCE) + unread.at(-1);
      return false;
    }
    this.unread = unread.slice(token.length);
    this.take(token);
    return true;
  }

  private take(token: string): void {
    const endsTheSameLine = token === '\n' && this.lastToken === '\r';
    const [, row, column] = CURSOR_REPORT.exec(token) ?? [];
    this.lastToken = token;
    if (token.endsWith(PASTE_START)) this.paste = 'reading';
    else if (row) this.onCursorReport?.(Number(column) - 1, Number(row) - 1);
    else if (!endsTheSameLine) inputsOf(token).forEach(this.emit);
  }

  /** A paste is refused as soon as it is too long, and the rest of it is not kept. */
  private readPaste(): boolean {
    const end = this.unread.indexOf(PASTE_END);
    const text = textOf(this.unread.slice(0, end < 0 ? -PASTE_END.length : end));
    if (this.paste === 'reading' && text.length > MAX_COMMAND_LENGTH) {
      this.paste = 'refused';
      this.emit({ kind: 'too long' });
    }
    if (end < 0) {
      if (this.paste === 'refused') this.unread = this.unread.slice(-PASTE_END.length);
      return false;
    }
    if (this.paste === 'reading') this.emit({ kind: 'paste', text });
    this.unread = this.unread.slice(end + PASTE_END.length);
    this.paste = 'none';
    return true;
  }
}

function patienceFor(unfinished: string): number {
  if (unfinished === '\x1b') return PATIENCE.escape;
  return /^\x1b.$/.test(unfinished) ? PATIENCE.alt : PATIENCE.sequence;
}
