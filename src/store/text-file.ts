import * as fs from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { printable } from '../engine/language/english';
import { targetOf } from './paths';

const KILOBYTE = 1024;
export const MEGABYTE = KILOBYTE * KILOBYTE;

type Causes = Readonly<Record<string, string>>;

/** Where the system's own words would puzzle a player. */
const CAUSES: Causes = {
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is a file, not a folder',
  EEXIST: 'part of its path is a file, not a folder',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
  ERR_ENCODING_INVALID_ENCODED_DATA:
    'it is in another encoding, such as Windows-1252. Save it as UTF-8',
};

/** "Cannot read FILE: the cause." `causes` has the caller's own words, by error code. */
export function fileError(verb: string, path: string, cause: unknown, causes: Causes = {}): Error {
  return new Error(printable(`Cannot ${verb} ${path}: ${reasonFor(cause, causes)}.`), { cause });
}

/** "the disk is full" */
export function reasonFor(cause: unknown, causes: Causes = {}): string {
  const { code = '', errno = 0, message } = cause as NodeJS.ErrnoException;
  return causes[code] ?? CAUSES[code] ?? getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Where a write that was cut short may have left half a character in a file. */
type Torn = 'nowhere' | 'at the end' | 'anywhere';

/**
 * A file's text, whether UTF-8 or UTF-16, with or without a byte-order mark. Line endings are left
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
export function writeTextFile(path: string, text: string): void {
  try {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    // Renaming would replace a device or a pipe, and would ignore a read-only mark.
    if (stats?.isFile() === false) return fs.writeFileSync(path, text);
    if (stats !== undefined) fs.accessSync(path, fs.constants.W_OK);
    replace(targetOf(path), text, stats);
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** Not write-file-atomic, which takes a short write on a full disk for a whole one. */
function replace(path: string, text: string, old: fs.Stats | undefined): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    fs.writeFileSync(draft, text, { mode: old?.mode, flush: true });
    // Renaming would part a file from its other names.
    if (old !== undefined && old.nlink > 1) fs.copyFileSync(draft, path);
    else fs.renameSync(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

export function copyFile(from: string, to: string): void {
  try {
    fs.copyFileSync(from, to);
  } catch (error) {
    throw fileError('write', to, error);
  }
}

export function moveFile(from: string, to: string): void {
  try {
    fs.renameSync(from, to);
  } catch (error) {
    // A folder may be a link to another disk.
    if ((error as NodeJS.ErrnoException).code !== 'EXDEV') throw fileError('move', from, error);
    copyFile(from, to);
    fs.rmSync(from);
  }
}

export function removeFile(path: string): void {
  try {
    fs.rmSync(path, { force: true });
  } catch (error) {
    throw fileError('delete', path, error);
  }
}

export function appendText(path: string, text: string): void {
  try {
    fs.appendFileSync(path, text);
  } catch (error) {
    throw fileError('write', path, error);
  }
}

export function makeFolder(path: string): void {
  try {
    fs.mkdirSync(targetOf(path), { recursive: true });
  } catch (error) {
    throw fileError('create', path, error);
  }
}

/** The names in a folder. One that is missing or cannot be read has none. */
export function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch {
    return [];
  }
}

/** Without a mark, UTF-16 shows in the zero byte of the first character, if that is Latin. */
export function encodingOf([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return 'utf-8';
}

function decode(bytes: Buffer, torn: Torn): string {
  const encoding = encodingOf(bytes);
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
