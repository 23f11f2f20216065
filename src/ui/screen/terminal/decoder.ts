/* eslint-disable no-control-regex -- control codes are what this file reads */
import { MAX_COMMAND_LENGTH } from '../../../engine/language/phrase';
import { pressed } from '../input';
import type { Input, Key } from '../input';

const CONTROL_KEYS: Record<string, Key> = {
  '\r': 'enter',
  '\n': 'enter',
  '\r\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  '\x01': 'home',
  '\x02': 'left',
  '\x03': 'interrupt',
  '\x04': 'end of input',
  '\x05': 'end',
  '\x06': 'right',
  '\x0b': 'erase to end',
  '\x0c': 'redraw',
  '\x0e': 'down',
  '\x10': 'up',
  '\x15': 'erase to start',
  '\x17': 'erase word',
  '\x1a': 'suspend',
  '\x1b': 'escape',
  '\x1b\x7f': 'erase word',
};

/** By a sequence's last letter, or by its first number if it ends in `~`. */
const SEQUENCE_KEYS: Record<string, Key> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  F: 'end',
  H: 'home',
  M: 'enter',
  Z: 'back tab',
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'page up',
  6: 'page down',
  7: 'home',
  8: 'end',
};

const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
/** An escape sequence, Alt with a key, a line ending, a run of text, or one control code. */
const TOKEN = /^(?:\x1b\[[0-?]*[ -/]*[@-~]|\x1bO[@-~]|\x1b[ -\x7f]|\r\n|\P{Cc}+|[^])/u;
const UNFINISHED = /^\x1b(?:O|\[[0-?]{0,32})?$/;
const MOUSE = /^\x1b\[<(\d+);(\d+);(\d+)([Mm])$/;

/** Milliseconds to wait for the rest of a sequence, and of a paste. */
const SEQUENCE_PATIENCE = 40;
const PASTE_PATIENCE = 1000;

/** Turns what a terminal sends into inputs, however the reads are split. */
export class Decoder {
  private unread = '';
  private paste: 'none' | 'reading' | 'refused' = 'none';
  private timer?: NodeJS.Timeout;

  constructor(private readonly emit: (input: Input) => void) {}

  feed(text: string): void {
    this.stop();
    this.unread += text;
    while (this.unread && (this.paste === 'none' ? this.readToken() : this.readPaste()));
    if (this.paste !== 'none') this.timer = setTimeout(() => this.feed(PASTE_END), PASTE_PATIENCE);
    else if (this.unread) this.timer = setTimeout(() => this.giveUp(), SEQUENCE_PATIENCE);
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private giveUp(): void {
    const isEscape = this.unread === '\x1b';
    this.unread = '';
    if (isEscape) this.emit(pressed('escape'));
  }

  private readToken(): boolean {
    if (UNFINISHED.test(this.unread)) return false;
    const [token] = TOKEN.exec(this.unread) ?? [this.unread];
    this.unread = this.unread.slice(token.length);
    if (token === PASTE_START) this.paste = 'reading';
    else inputsOf(token).forEach(this.emit);
    return true;
  }

  /** A paste is refused as soon as it is too long, and the rest of it is not kept. */
  private readPaste(): boolean {
    const end = this.unread.indexOf(PASTE_END);
    const length = end < 0 ? this.unread.length - PASTE_END.length : end;
    if (this.paste === 'reading' && length > MAX_COMMAND_LENGTH) {
      this.paste = 'refused';
      this.emit({ kind: 'too long' });
    }
    if (end < 0) {
      if (this.paste === 'refused') this.unread = this.unread.slice(-PASTE_END.length);
      return false;
    }
    if (this.paste === 'reading') this.emit({ kind: 'paste', text: this.unread.slice(0, end) });
    this.unread = this.unread.slice(end + PASTE_END.length);
    this.paste = 'none';
    return true;
  }
}

function inputsOf(token: string): Input[] {
  if (/^\P{Cc}/u.test(token)) {
    if (token.length > MAX_COMMAND_LENGTH) return [{ kind: 'too long' }];
    return [...token].map((text) => ({ kind: 'character', text }));
  }
  const mouse = MOUSE.exec(token);
  if (mouse) return mouse[4] === 'M' ? mouseInputs(mouse.slice(1, 4).map(Number)) : [];
  const [, number, letter] = /^\x1b[[O](\d*)[\d;]*([A-Z~])$/.exec(token) ?? [];
  const key = CONTROL_KEYS[token] ?? SEQUENCE_KEYS[letter === '~' ? number : letter];
  return key ? [pressed(key)] : [];
}

function mouseInputs([button, column, row]: number[]): Input[] {
  if (button === 0) return [{ kind: 'click', x: column - 1, y: row - 1 }];
  if (button === 64) return [pressed('wheel up')];
  return button === 65 ? [pressed('wheel down')] : [];
}
