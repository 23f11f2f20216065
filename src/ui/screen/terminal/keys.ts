/* eslint-disable no-control-regex -- control codes are what this file reads */
import { MAX_COMMAND_LENGTH } from '../../../engine/language/phrase';
import { pressed } from '../input';
import type { Input, Key } from '../input';
import { textOf } from './tokens';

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

const MOUSE_PRESS = /^\x1b\[<(\d{1,3});(\d{1,5});(\d{1,5})M$/;
const OLD_MOUSE = /^\x1b\[M([^])([^])([^])$/;
const OLD_MOUSE_OFFSET = 32;

/** What a token stands for. Anything that is not known here stands for nothing. */
export function inputsOf(token: string): Input[] {
  const text = textOf(token);
  if (/^[^\0-\x1f\x7f-\x9f]/.test(text)) return typed(text);
  const [, letter, number] = EDITING_KEY.exec(token) ?? [];
  const key = KEYS[token] ?? EDITING_KEYS[letter ?? number];
  if (key) return [pressed(key)];
  if (/^\x1bO.$/.test(token)) return typed(KEYPAD.meant[KEYPAD.sent.indexOf(token[2])] ?? '');
  return mouseInputs(mouseReportIn(token) ?? []);
}

function typed(run: string): Input[] {
  if (run.length > MAX_COMMAND_LENGTH) return [{ kind: 'too long' }];
  return [...run].map((text) => ({ kind: 'character', text }));
}

function mouseReportIn(token: string): number[] | undefined {
  const bytes = OLD_MOUSE.exec(token)?.slice(1);
  if (bytes) return bytes.map((byte) => byte.charCodeAt(0) - OLD_MOUSE_OFFSET);
  return MOUSE_PRESS.exec(token)?.slice(1).map(Number);
}

function mouseInputs([button, column, row]: number[]): Input[] {
  if (button === 0 && column > 0 && row > 0) return [{ kind: 'click', x: column - 1, y: row - 1 }];
  if (button === 64) return [pressed('wheel up')];
  return button === 65 ? [pressed('wheel down')] : [];
}
