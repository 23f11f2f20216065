import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { printable } from '../engine/language/english';
import { lineAt } from './json-stream';
import { JsoncDocument } from './jsonc';
import { withLock } from './lock';
import { moveFile } from './save-file';
import { DEFAULT_SETTINGS, isJsonObject, settingsFrom } from './settings';
import type { JsonObject, Settings } from './settings';
import { MEGABYTE, fileError, makeFolder, readTextFile, writeTextFile } from './text-file';

const VERSION = 1;

type Warn = (message: string) => void;

interface Written {
  readonly document: JsoncDocument;
  readonly values: JsonObject;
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
 * Writes only what differs between `before` and `after`. All else in the file stays: comments,
 * wrong values, a newer version's settings, and what another terminal has saved meanwhile.
 */
export function writeSettings(file: string, before: Settings, after: Settings, warn: Warn): void {
  makeFolder(dirname(file));
  withLock(file, () => {
    const { document, values } = readOrSetAside(file, warn);
    if (!('version' in values)) document.set(['version'], VERSION);
    applyChanges(document, [], before, after);
    writeTextFile(file, document.text);
  });
}

function readWritten(file: string): Written {
  const text = existsSync(file) ? readTextFile(file, MEGABYTE) : '';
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

/** A file that cannot be edited is kept aside, and what could be read of it is carried over. */
function readOrSetAside(file: string, warn: Warn): Written {
  let written: Written | undefined;
  try {
    written = readWritten(file);
    if (written.document.isEditable) return written;
  } catch {
    // The cause was reported when the settings were read.
  }
  const aside = `${file}.${Date.now()}.old`;
  moveFile(file, aside);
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
