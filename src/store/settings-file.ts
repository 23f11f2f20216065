import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { printable } from '../text/printable';
import { lineAt } from './json-stream';
import { JsoncDocument } from './jsonc';
import { withLock } from './lock';
import { targetOf } from './paths';
import { DEFAULT_SETTINGS, isJsonObject, settingsFrom } from './settings';
import type { JsonObject, Settings } from './settings';
import {
  MEGABYTE,
  copyFile,
  fileError,
  makeFolder,
  readTextFile,
  writeTextFile,
} from './text-file';

const VERSION = 1;

type Warn = (message: string) => void;

interface Written {
  readonly document: JsoncDocument;
  readonly values: JsonObject;
}

/** Never fails: what cannot be used is reported, and the rest applies. */
export function readSettings(file: string, warn: Warn): Settings {
  try {
    return settingsFrom(readWritten(file, textOf(file)).values, (fault) =>
      warn(`In ${printable(file)}: ${fault}`),
    );
  } catch (error) {
    warn(`${(error as Error).message} The default settings apply.`);
    return DEFAULT_SETTINGS;
  }
}

/**
 * Writes only what differs between `before` and `after`. All else in the file stays: comments,
 * wrong values, a newer version's settings, and what another terminal has saved meanwhile.
 */
export function writeSettings(file: string, before: Settings, after: Settings, warn: Warn): void {
  const target = targetOf(file);
  makeFolder(dirname(target));
  withLock(target, () => {
    const { document, values } = readOrSetAside(file, warn);
    if (!('version' in values)) document.set(['version'], VERSION);
    applyChanges(document, [], before, after);
    writeTextFile(file, document.text);
  });
}

function textOf(file: string): string {
  return existsSync(file) ? readTextFile(file, MEGABYTE) : '';
}

function readWritten(file: string, text: string): Written {
  try {
    return parse(text);
  } catch (error) {
    const { line } = error as { line?: number };
    throw fileError('read', line === undefined ? file : `${file} (line ${line})`, error);
  }
}

function parse(text: string): Written {
  const document = new JsoncDocument(text);
  const valid = document.textBeforeError;
  if (valid !== undefined) {
    throw Object.assign(new Error('it is not JSON'), { line: lineAt(valid, valid.length) });
  }
  const values = document.value;
  if (values === undefined) return parse(`${text}\n{}\n`.trimStart());
  if (isJsonObject(values)) return { document, values };
  throw new Error('it should hold one object, in braces');
}

/**
 * Text that cannot be edited is copied aside, and what could be read of it is carried over. A file
 * that gives no text, such as one in another encoding, is left for its owner to mend.
 */
function readOrSetAside(file: string, warn: Warn): Written {
  const text = textOf(file);
  let written: Written | undefined;
  try {
    written = readWritten(file, text);
    if (written.document.isEditable) return written;
  } catch {
    // The cause was reported when the settings were read.
  }
  // Named by its own time, so that trying again makes no second copy.
  const aside = `${file}.${statSync(file).mtime.getTime()}.old`;
  copyFile(file, aside);
  warn(`The settings file as you wrote it is kept as ${printable(aside)}.`);
  return parse(`${JSON.stringify(written?.values ?? {}, null, 2)}\n`);
}

function applyChanges(
  document: JsoncDocument,
  path: readonly string[],
  before: unknown,
  after: unknown,
): void {
  if (JSON.stringify(before) === JSON.stringify(after)) return;
  if (after === undefined) return document.unset(path);
  if (!isJsonObject(after)) return document.set(path, after);
  const old = isJsonObject(before) ? before : {};
  for (const name of Object.keys({ ...old, ...after })) {
    applyChanges(document, [...path, name], old[name], after[name]);
  }
}
