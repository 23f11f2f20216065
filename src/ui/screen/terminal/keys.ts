// Where each thing that a terminal sends begins and ends, and what it means here, if anything.
// The input is bytes, one to a character, since an old-style click is not valid UTF-8.
/* eslint-disable no-control-regex -- control codes are what this file reads */

import { MAX_COMMAND_LENGTH } from '../../../engine/language/phrase';
import { pressed } from '../input';
import type { Input, Key } from '../input';

const ESC = '\\x1b';
const TRAIL = '[\\x80-\\xbf]';

/** A sequence begins with Esc and a letter, after a second Esc for Alt, or with one C1 control. */
function opening(letters: string): string {
  const anyOf = (offset: number): string =>
    `[${[...letters].map((each) => `\\x${(each.charCodeAt(0) + offset).toString(16)}`).join('')}]`;
  return `(?:${ESC}{1,2}${anyOf(0)}|\\xc2${anyOf(0x40)})`;
}

const CSI = opening('[');
const STRING_END = `\\x07|${ESC}\\\\|\\xc2\\x9c`;
/** Ctrl-C and Ctrl-Z still work, should a string never end. */
const IN_STRING = `(?:[^\\x03\\x07\\x18\\x1a\\x1b\\xc2]|\\xc2(?!\\x9c)|${ESC}$)`;
const PRINTABLE = `[ -~]|\\xc2[\\xa0-\\xbf]|[\\xc3-\\xdf]${TRAIL}|[\\xe0-\\xef]${TRAIL}{2}|[\\xf0-\\xf4]${TRAIL}{3}`;

/** How each kind of token starts, and what completes it. The first start that matches is taken. */
const FORMS: readonly (readonly [start: string, end: string])[] = [
  // A run of text.
  [`(?=${PRINTABLE})`, `(?:${PRINTABLE})+`],
  // An old-style click, the Linux console's function keys, and rxvt's keys with Shift.
  [`${CSI}M[^]{0,2}`, '[^]'],
  [`${CSI}\\[`, '[@-~]'],
  [`${CSI}\\d{1,2}(?=\\$)`, '\\$'],
  // The forms of ECMA-48: control sequences, single shifts, strings and other escapes.
  [`${CSI}[ -?]*`, '[@-~]'],
  [`${opening('NO')}[\\d;]*`, '[ -~]'],
  [`${opening(']PX^_')}${IN_STRING}*`, STRING_END],
  [`${ESC}[ -/]+`, '[0-~]'],
  // A character of several bytes that is not whole yet, or that comes with Alt.
  [`${ESC}?(?:[\\xc2-\\xdf]|[\\xe0-\\xef]${TRAIL}?|[\\xf0-\\xf4]${TRAIL}{0,2})`, TRAIL],
  // Alt with any other key, and last one control code.
  [`${ESC}(?:${ESC}\\xc2?$)?`, '[^]'],
  ['', '[^]'],
];

const PATTERNS = FORMS.map(([start, end]) => new RegExp(`^${start}(${end})?`));

/** The first token, or `undefined` if it needs more bytes. One that is broken off ends there. */
export function firstToken(bytes: string): string | undefined {
  for (const pattern of PATTERNS) {
    const [token, end] = pattern.exec(bytes) ?? [];
    if (token !== undefined) return end === undefined && token === bytes ? undefined : token;
  }
  return undefined;
}

export function textOf(bytes: string): string {
  return Buffer.from(bytes, 'latin1').toString();
}

const KEYS: Record<string, Key> = {
  '\r': 'enter',
  '\n': 'enter',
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
  '\x1b[Z': 'back tab',
  '\x1bOI': 'tab',
  '\x1bOM': 'enter',
};

/** These count with or without Shift, Ctrl and the like. */
const EDITING_KEY = /^\x1b(?:[[O](?:1;\d{1,3})?([A-Z])|\[(\d)(?:;\d{1,3})?~)$/;
const EDITING_KEYS: Record<string, Key> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  F: 'end',
  H: 'home',
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'page up',
  6: 'page down',
  7: 'home',
  8: 'end',
};

/** In application mode the keypad sends Esc, `O` and one of these. */
const KEYPAD = { sent: 'pqrstuvwxyjklmnoX ', meant: '0123456789*+,-./= ' };

const RUN_OF_TEXT = /^[^\0-\x1f\x7f-\x9f]/;
const MOUSE = /^\x1b\[<(\d{1,3});(\d{1,5});(\d{1,5})([Mm])$/;
const OLD_MOUSE = /^\x1b\[M([^])([^])([^])$/;
const OLD_MOUSE_OFFSET = 32;
/** The old style reports any button's release as a press of this one. */
const RELEASE = 3;

/** What a token stands for. Anything that is not known here stands for nothing. */
export function inputsOf(token: string): Input[] {
  const text = textOf(token);
  if (RUN_OF_TEXT.test(text)) return typed(text);
  const [, letter, number] = EDITING_KEY.exec(token) ?? [];
  const key = KEYS[token] ?? EDITING_KEYS[letter ?? number];
  if (key) return [pressed(key)];
  if (/^\x1bO.$/.test(token)) return typed(KEYPAD.meant[KEYPAD.sent.indexOf(token[2])] ?? '');
  return mouseInputs(mouseReportIn(token) ?? []);
}

/** For a reader that waits for nothing: what one read holds, with each run of text kept whole. */
export function* inputsIn(read: Buffer | string): Generator<Input> {
  for (let rest = Buffer.from(read).toString('latin1'); rest !== '';) {
    const token = firstToken(rest) ?? rest;
    const text = textOf(token);
    yield* RUN_OF_TEXT.test(text) ? [{ kind: 'paste', text } as const] : inputsOf(token);
    rest = rest.slice(token.length);
  }
}

function typed(run: string): Input[] {
  if (run.length > MAX_COMMAND_LENGTH) return [{ kind: 'too long' }];
  return [...run].map((text) => ({ kind: 'character', text }));
}

function mouseReportIn(token: string): number[] | undefined {
  const bytes = OLD_MOUSE.exec(token)?.slice(1);
  if (bytes) return bytes.map((byte) => byte.charCodeAt(0) - OLD_MOUSE_OFFSET);
  const [, button, column, row, action] = MOUSE.exec(token) ?? [];
  if (action === 'M') return [+button, +column, +row];
  return button === '0' ? [RELEASE, +column, +row] : undefined;
}

function mouseInputs([button, column, row]: number[]): Input[] {
  const kind = button === 0 ? 'click' : button === RELEASE && 'release';
  if (kind && column > 0 && row > 0) return [{ kind, x: column - 1, y: row - 1 }];
  if (button === 64) return [pressed('wheel up')];
  return button === 65 ? [pressed('wheel down')] : [];
}
