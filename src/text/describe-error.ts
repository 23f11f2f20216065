import { existsSync, readFileSync } from 'node:fs';
import { dirname, extname, isAbsolute, relative, sep } from 'node:path';
import { printable } from './printable';

interface SourceLocation {
  readonly file: string;
  readonly line?: string;
}

const STACK_FRAME = /^\s+at (?:async )?(?:[^(]* \()?(?:file:\/\/)?(.+?):(\d+):\d+\)?$/;
const PARSE_ERROR = /^ParseError: (.*?)\s*\n\s*(.+):(\d+):\d+\s*$/s;
const REFUSED_DECLARATION = /^GameError.*\bat (\w+\.)?define(Game|Table)\b/s;
/** The quoted names in a complaint, apart from those of what is missing or was meant. */
const CULPRITS = /(?<!\b(?:an?|mean) )"([\w-]+)"/g;
const ALREADY_PLACED = /^[^\n"]+\.[cm]?[jt]s(:\d+)?: /i;

/**
 * What went wrong, as "mine.ts:12: message", and never a stack trace. `file` is the user's module
 * that was running; without one there is only the message.
 */
export function describeError(error: unknown, file?: string): string {
  const { message, stack } = partsOf(error);
  const [, syntax, source, line] = PARSE_ERROR.exec(message) ?? [];
  if (syntax) return placed({ file: source, line }, `Syntax error: ${syntax}`);
  if (file === undefined || ALREADY_PLACED.test(message)) return tidied(message);
  const place = usersFrame(stack) ?? { file };
  const isMalformed = REFUSED_DECLARATION.test(stack);
  return placed((isMalformed && namedIn(place.file, message)) || place, message);
}

/** The same, for when it is not known whose code ran. Calls from `entry` outwards do not count. */
export function traceError(error: unknown, entry?: string): string {
  const { message, stack } = partsOf(error);
  const place = usersFrame(entry === undefined ? stack : stack.split(entry)[0]);
  return place ? placed(place, message) : tidied(message);
}

/** Whether a user's code was running when this was made, and not merely awaiting. */
export function isInUsersCode({ stack = '' }: Error): boolean {
  return usersFrame(stack.replace(/^\s+at async .*/gm, '')) !== undefined;
}

/** A path as its owner would type it. */
export function shownPath(file: string): string {
  const near = relative(process.cwd(), file);
  return printable(near.startsWith('..') || isAbsolute(near) ? file : near);
}

/** Anything may be thrown, and an error from another thread is no instance of ours. */
function partsOf(error: unknown): { message: string; stack: string } {
  const { message, stack } = Object(error) as Partial<Error>;
  if (typeof message === 'string') return { message, stack: String(stack) };
  return {
    message: typeof error === 'object' ? 'Something was thrown.' : String(error),
    stack: '',
  };
}

/** The innermost call that is not ours, Node's or a library's. */
function usersFrame(stack: string): SourceLocation | undefined {
  for (const frame of stack.split('\n')) {
    const [, file = '', line] = STACK_FRAME.exec(frame) ?? [];
    const isOthers = file.startsWith(ownFolder()) || /[\\/]node_modules[\\/]/.test(file);
    if (isAbsolute(file) && !isOthers) return { file, line };
  }
  return undefined;
}

/** A declaration is one long call, so the stack gives only its start. Its names lead further. */
function namedIn(file: string, complaint: string): SourceLocation | undefined {
  const names = [...complaint.matchAll(CULPRITS)].map(([, name]) => name);
  if (names.length === 0 || !existsSync(file)) return undefined;
  const path = names.map((name, depth) => `\\b${name}${depth === 0 ? `['"]?:` : `['":(]`}`);
  const [upToCulprit] =
    new RegExp(`^.*?${path.join('.*?')}`, 's').exec(readFileSync(file, 'utf8')) ?? [];
  return upToCulprit ? { file, line: String(upToCulprit.split('\n').length) } : undefined;
}

/** Where cardtable's own code is: the bundle's folder, or all of the source. */
function ownFolder(): string {
  return (extname(__filename) === '.ts' ? dirname(__dirname) : __dirname) + sep;
}

function placed({ file, line }: SourceLocation, message: string): string {
  return `${shownPath(file)}${line ? `:${line}` : ''}: ${tidied(message)}`;
}

function tidied(message: string): string {
  const [cause] = message.split(/\nRequire stack:|\n\s+at /);
  const unwrapped = cause.replace(/\(0 , _\w+\.(\w+)\)/g, '$1');
  return unwrapped.split('\n').map(printable).join('\n') || 'An error with no message was thrown.';
}
