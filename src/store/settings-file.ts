import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { printable } from '../engine/english';
import { lineAt } from './json-stream';
import { withLock } from './lock';
import { moveFile } from './save-file';
import { DEFAULT_SETTINGS, isJsonObject, settingsFrom } from './settings';
import type { JsonObject, Settings } from './settings';
import { MEGABYTE, makeFolder, readTextFile, writeTextFile } from './text-file';

const VERSION = 1;

type Warn = (message: string) => void;

/** Never fails: what cannot be used is reported, and the rest applies. */
export function readSettings(file: string, warn: Warn): Settings {
  try {
    return settingsFrom(readObject(file), (fault) => warn(`In ${printable(file)}: ${fault}`));
  } catch (error) {
    warn(`${(error as Error).message} The default settings apply.`);
    return DEFAULT_SETTINGS;
  }
}

/**
 * Writes only what differs between `before` and `after`. All else in the file stays: wrong values,
 * a newer version's settings, and what another terminal has saved meanwhile.
 */
export function writeSettings(file: string, before: Settings, after: Settings, warn: Warn): void {
  makeFolder(dirname(file));
  withLock(file, () => {
    const written = { version: VERSION, ...readOrSetAside(file, warn) };
    writeTextFile(file, `${JSON.stringify(patched(written, before, after), null, 2)}\n`);
  });
}

function readObject(file: string): JsonObject {
  const text = existsSync(file) ? readTextFile(file, MEGABYTE) : '';
  let value: unknown;
  try {
    value = text.trim() === '' ? {} : JSON.parse(text);
  } catch (error) {
    const offset = /at position (\d+)/.exec((error as Error).message)?.[1];
    const line = offset === undefined ? '' : ` (line ${lineAt(text, Number(offset))})`;
    throw new Error(printable(`Cannot read ${file}${line}: it is not JSON.`), { cause: error });
  }
  if (isJsonObject(value)) return value;
  throw new Error(printable(`Cannot read ${file}: it should hold one object, in braces.`));
}

function readOrSetAside(file: string, warn: Warn): JsonObject {
  try {
    return readObject(file);
  } catch {
    const aside = `${file}.${Date.now()}.old`;
    moveFile(file, aside);
    warn(`The settings file that could not be read is now ${printable(aside)}.`);
    return {};
  }
}

function patched(written: unknown, before: unknown, after: unknown): unknown {
  if (JSON.stringify(before) === JSON.stringify(after)) return written;
  if (!isJsonObject(after)) return after;
  const [kept, old] = [written, before].map((each) => (isJsonObject(each) ? each : {}));
  const changes = Object.keys({ ...old, ...after }).map((key) => [
    key,
    patched(kept[key], old[key], after[key]),
  ]);
  return { ...kept, ...Object.fromEntries(changes) };
}
