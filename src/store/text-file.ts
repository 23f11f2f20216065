import * as fs from 'node:fs';
import { dirname, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { printable } from '../text/printable';
import { ifPossible, targetOf } from './folders';

export const KILOBYTE = 1024;
export const MEGABYTE = KILOBYTE * KILOBYTE;

type Causes = Readonly<Record<string, string>>;

/** Where the system's own words would puzzle a player. */
const CAUSES: Causes = {
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is a file, not a folder',
  EEXIST: 'part of its path is a file, not a folder',
  ENOSPC: 'the disk is full',
  EDQUOT: 'your share of the disk is full',
  EROFS: 'the disk is read-only',
  ERR_ENCODING_INVALID_ENCODED_DATA:
    'it is in another encoding, such as Windows-1252. Save it as UTF-8',
};

const UNMARKED = 'it seems to be UTF-16 without a byte-order mark. Save it as UTF-8';

/** "Cannot read FILE: the cause." `causes` has the caller's own words, by error code. */
export function fileError(verb: string, path: string, cause: unknown, causes: Causes = {}): Error {
  return new Error(printable(`Cannot ${verb} ${path}: ${reasonFor(cause, causes)}.`), { cause });
}

/** Does some work on a file, and puts any failure in those words. */
export function withFileError(verb: string, path: string, work: () => void, causes?: Causes): void {
  try {
    work();
  } catch (error) {
    throw fileError(verb, path, error, causes);
  }
}

/** "the disk is full" */
export function reasonFor(cause: unknown, causes: Causes = {}): string {
  const { code = '', errno = 0, message } = cause as NodeJS.ErrnoException;
  return causes[code] ?? CAUSES[code] ?? getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Where a write that was cut short may have left half a character in a file. */
type Torn = 'nowhere' | 'at the end' | 'anywhere';

/**
 * A file's text, in UTF-8 or whatever its byte-order mark says. Line endings are left
 * as they are. Throws a message that names the file and the cause.
 */
export function readTextFile(path: string, maxBytes: number, torn: Torn = 'nowhere'): string {
  try {
    const stats = fs.statSync(path);
    if (stats.isDirectory()) throw new Error(CAUSES.EISDIR);
    // A pipe or a device may never end, or never begin.
    if (!stats.isFile()) throw new Error('it is a pipe or a device, not a file');
    if (stats.size > maxBytes) throw new Error(`it is over the limit of ${sizeText(maxBytes)}`);
    return decode(fs.readFileSync(path), torn);
  } catch (error) {
    throw fileError('read', path, error, { ENOENT: 'there is no such file or folder' });
  }
}

/**
 * Replaces a file whole or not at all. A link stays, and its target is written. Throws a message
 * that names the file and the cause.
 */
export function writeWholeFile(path: string, text: string | Uint8Array): void {
  const draft = new Draft(path);
  draft.add(text);
  draft.commit();
}

/**
 * A file's next text, written in parts beside it. Until `commit` the file is as it was, and any
 * failure leaves it so. Not write-file-atomic, which takes a short write on a full disk for a whole one.
 */
export class Draft {
  private descriptor: number | undefined = undefined;
  private old: fs.Stats | undefined = undefined;
  private readonly target: string;
  private readonly draft: string;

  constructor(private readonly path: string) {
    this.target = targetOf(path);
    this.draft = `${this.target}.${process.pid}.tmp`;
  }

  add(text: string | Uint8Array): void {
    this.attempt(() => fs.writeFileSync((this.descriptor ??= this.open()), text));
  }

  commit(): void {
    const { descriptor, old, draft, target } = this;
    if (descriptor === undefined || old?.isFile() === false) return this.discard();
    this.attempt(() => {
      // Where there is an old text to lose, the new one must be on the disk before it goes.
      if (old?.size) fs.fsyncSync(descriptor);
      this.close();
      // Renaming would part a file from its other names.
      if (old !== undefined && old.nlink > 1) overwrite(target, fs.readFileSync(draft), old.size);
      else fs.renameSync(draft, target);
    });
    this.discard();
    for (const each of [target, dirname(target)]) flushSoon(each);
  }

  discard(): void {
    this.close();
    if (fs.existsSync(this.draft)) fs.rmSync(this.draft);
  }

  private open(): number {
    const old = (this.old = fs.statSync(this.path, { throwIfNoEntry: false }));
    // Renaming would replace a device or a pipe, and would ignore a read-only mark.
    if (old?.isFile() === false) return fs.openSync(this.path, 'w');
    if (old !== undefined) fs.accessSync(this.path, fs.constants.W_OK);
    return fs.openSync(this.draft, 'w', old?.mode);
  }

  private close(): void {
    const { descriptor } = this;
    this.descriptor = undefined;
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }

  private attempt(change: () => void): void {
    try {
      change();
    } catch (error) {
      this.discard();
      throw fileError('write', this.path, error);
    }
  }
}

/** The file grows to its new size first, so that a full disk is met before the old text is touched. */
function overwrite(path: string, bytes: Buffer, oldSize: number): void {
  appendWhole(path, bytes.subarray(oldSize));
  fs.writeFileSync(path, bytes, { flag: 'r+' });
  fs.truncateSync(path, bytes.length);
}

export function copyFile(from: string, to: string): void {
  withFileError('write', to, () => fs.copyFileSync(from, to));
}

export function moveFile(from: string, to: string): void {
  try {
    fs.renameSync(from, to);
  } catch (error) {
    // A folder may be a link to another disk.
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw fileError('move', from, error);
    copyFile(from, to);
    // An empty write, which waits until the copy is on the disk.
    fs.appendFileSync(to, '', { flush: true });
    fs.rmSync(from);
  }
  flushSoon(dirname(to));
}

export function removeFile(path: string): void {
  withFileError('delete', path, () => fs.rmSync(path, { force: true }));
}

/** Adds all of the text or none. `onLost` is called if the disk later fails to take it. */
export function appendText(path: string, text: string, onLost?: () => void): void {
  withFileError('write', path, () => {
    const isNew = !fs.existsSync(path);
    appendWhole(path, Buffer.from(text));
    flushSoon(path, onLost);
    if (isNew) flushSoon(dirname(targetOf(path)));
  });
}

function appendWhole(path: string, bytes: Buffer): void {
  const before = sizeOf(path);
  try {
    fs.appendFileSync(path, bytes);
  } catch (error) {
    // What another process has added meanwhile is not ours to take back.
    const added = sizeOf(path) > before ? fs.readFileSync(path).subarray(before) : undefined;
    if (added?.equals(bytes.subarray(0, added.length))) fs.truncateSync(path, before);
    throw error;
  }
}

function sizeOf(path: string): number {
  return fs.statSync(path, { throwIfNoEntry: false })?.size ?? 0;
}

export function makeFolder(path: string): void {
  withFileError('create', path, () => {
    const folder = resolve(targetOf(path));
    const first = fs.mkdirSync(targetOf(path), { recursive: true });
    if (first === undefined) return;
    for (let made = folder; made.startsWith(resolve(first)); made = dirname(made)) {
      flushSoon(dirname(made));
    }
  });
}

/** The names in a folder. One that is missing or cannot be read has none. */
export function namesIn(folder: string): string[] {
  return ifPossible(() => fs.readdirSync(folder)) ?? [];
}

/** An editor may have saved a file so. */
export function isUtf16(path: string): boolean {
  const start = Buffer.alloc(2);
  try {
    const descriptor = fs.openSync(path, 'r');
    fs.readSync(descriptor, start);
    fs.closeSync(descriptor);
  } catch {
    // It is new, or writing to it will fail and say why.
  }
  return getBOMEncoding(start) !== null;
}

function decode(bytes: Buffer, torn: Torn): string {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8';
  // UTF-16 without a mark would pass for UTF-8, with a zero beside each Latin letter.
  if (bytes.length > 1 && (bytes[0] === 0) !== (bytes[1] === 0)) throw new Error(UNMARKED);
  const stream = torn === 'at the end';
  // A power cut leaves zeros after the tear. They are kept, as a sign of it.
  const end = stream && encoding === 'utf-8' ? bytes.findLastIndex(Boolean) + 1 : bytes.length;
  const decoder = new TextDecoder(encoding, { fatal: torn !== 'anywhere' });
  return decoder.decode(bytes.subarray(0, end), { stream }) + '\0'.repeat(bytes.length - end);
}

function sizeText(bytes: number): string {
  const units = { MB: [MEGABYTE, 1e6], kB: [KILOBYTE, 1e3] };
  for (const [unit, sizes] of Object.entries(units)) {
    const size = sizes.find((each) => bytes % each === 0);
    if (size !== undefined) return `${bytes / size} ${unit}`;
  }
  return `${bytes} bytes`;
}

// A write reaches the disk only when the system chooses, which may be half a minute later. Waiting
// for it would hold up play, so it is asked for on another thread.

interface Flush {
  /** Opened at once, since the file may be moved before its turn comes. */
  readonly descriptor: number;
  readonly onFailure?: () => void;
}

/** By path: the flush that is under way, and the one that all later writes wait for. */
const running = new Map<string, Flush>();
const waiting = new Map<string, Flush>();
let isListening = false;

/** Sends a file, or the names in a folder, to the disk without waiting. */
function flushSoon(path: string, onFailure?: () => void): void {
  // Windows flushes only what is open for writing, and so no folder.
  const descriptor = ifPossible(() => fs.openSync(path, process.platform === 'win32' ? 'r+' : 'r'));
  if (descriptor === undefined) return;
  if (!isListening) process.once('exit', flushAll);
  isListening = true;
  const replaced = waiting.get(path);
  if (replaced) fs.closeSync(replaced.descriptor);
  waiting.set(path, { descriptor, onFailure });
  if (!running.has(path)) startNext(path);
}

function startNext(path: string): void {
  const flush = waiting.get(path);
  if (flush === undefined) return void running.delete(path);
  waiting.delete(path);
  running.set(path, flush);
  fs.fsync(flush.descriptor, (error) => {
    fs.close(flush.descriptor, () => undefined);
    // Some file systems cannot flush at all, and say so thus.
    if (error && error.code !== 'EINVAL' && error.code !== 'ENOTSUP') flush.onFailure?.();
    startNext(path);
  });
}

/** The program is ending, and can do no more about a failure. */
function flushAll(): void {
  for (const { descriptor } of [...running.values(), ...waiting.values()]) {
    ifPossible(() => fs.fsyncSync(descriptor));
  }
}
