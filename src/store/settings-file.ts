import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { printable } from '../engine/language/english';
import { lineAt } from './json-stream';
import { withLock } from './lock';
import { moveFile } from './save-file';
import { DEFAULT_SETTINGS, isJsonObject, settingsFrom } from './settings';
import type { JsonObject, Settings } from './settings';
import { MEGABYTE, makeFolder, readTextFile, writeTextFile } from './text-file';

const VERSION = 1;

// People write these in settings files, though JSON has neither.
const COMMENT = /(?:\/\/|#).*|\/\*[^]*?(?:\*\/|$)/;
const TRAILING_COMMA = /,(?=\s*[}\]])/;

type Warn = (message: string) => void;

interface Written {
  readonly values: JsonObject;
  readonly hasComments: boolean;
}

/** Never fails: what cannot be used is reported, and the rest applies. */
export function readSettings(file: string, warn: Warn): Settings {
  try {
    return settingsFrom(readWritten(file).values, (fault) =>
      warn(`In ${printable(file)}: ${fault}`),
    );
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

function readWritten(file: string): Written {
  const text = existsSync(file) ? readTextFile(file, MEGABYTE) : '';
  const uncommented = blankOut(text, COMMENT);
  const values = parse(file, blankOut(uncommented, TRAILING_COMMA));
  if (isJsonObject(values)) return { values, hasComments: uncommented !== text };
  throw new Error(printable(`Cannot read ${file}: it should hold one object, in braces.`));
}

/** Turns what the pattern finds outside strings into spaces, so that offsets stay true. */
function blankOut(text: string, pattern: RegExp): string {
  const stringOrFound = new RegExp(`("(?:[^"\\\\\\n]|\\\\.)*"?)|${pattern.source}`, 'g');
  return text.replace(
    stringOrFound,
    (found, string?: string) => string ?? found.replace(/./g, ' '),
  );
}

function parse(file: string, json: string): unknown {
  try {
    return json.trim() === '' ? {} : JSON.parse(json);
  } catch (error) {
    const offset = /at position (\d+)/.exec((error as Error).message)?.[1];
    const line = offset === undefined ? '' : ` (line ${lineAt(json, Number(offset))})`;
    throw new Error(printable(`Cannot read ${file}${line}: it is not JSON.`), { cause: error });
  }
}

/** A file that cannot be written back in full, for its damage or its comments, is kept aside. */
function readOrSetAside(file: string, warn: Warn): JsonObject {
  let written: Written | undefined;
  try {
    written = readWritten(file);
    if (!written.hasComments) return written.values;
  } catch {
    // The cause was reported when the settings were read.
  }
  const aside = `${file}.${Date.now()}.old`;
  moveFile(file, aside);
  warn(`The settings file as you wrote it is kept as ${printable(aside)}.`);
  return written?.values ?? {};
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
