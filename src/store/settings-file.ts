import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { applyEdits, findNodeAtLocation, getNodeValue, modify, parseTree } from 'jsonc-parser';
import type { Node, ParseError } from 'jsonc-parser';
import { printable } from '../text/printable';
import { ifPossible, targetOf } from './folders';
import { lineAt } from './json-stream';
import { withLock } from './pending-writes';
import { DEFAULT_SETTINGS, isJsonObject, settingsFrom } from './settings';
import type { JsonObject, Settings } from './settings';
import {
  MEGABYTE,
  copyFile,
  fileError,
  makeFolder,
  readTextFile,
  writeWholeFile,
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
    writeWholeFile(file, document.text);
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
  // Any fault in it was reported when the settings were read.
  const written = ifPossible(() => parse(text));
  if (written?.document.isEditable) return written;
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

/** A string or a comment. Only outside both does `#` start a comment. */
const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"?|(?:\/\/|#).*|\/\*[^]*?(?:\*\/|$)/g;

/** JSON as people write it, with comments and trailing commas, which an edit leaves in place. */
class JsoncDocument {
  /** What the library sees. It knows no `#` comments, so they stand here as `//#`. */
  private source: string;
  private readonly hasHashComments: boolean;

  constructor(text: string) {
    this.source = text.replace(STRING_OR_COMMENT, (found) => found.replace(/^#/, '//#'));
    this.hasHashComments = this.source !== text;
  }

  get text(): string {
    if (!this.hasHashComments) return this.source;
    return this.source.replace(STRING_OR_COMMENT, (found) => found.replace(/^\/\/#/, '#'));
  }

  /** `undefined` if there are only comments. */
  get value(): unknown {
    const { root } = this.parse();
    return root && getNodeValue(root);
  }

  /** The text before the first mistake, if there is one. */
  get textBeforeError(): string | undefined {
    const [first] = this.parse().errors;
    return first && this.source.slice(0, first.offset);
  }

  /** Of two entries with one name the last is read, but the library would edit the first. */
  get isEditable(): boolean {
    const { root, errors } = this.parse();
    return errors.length === 0 && !(root && repeatsName(root));
  }

  /** Sets an entry, making objects of those above it. */
  set(path: readonly string[], value: unknown): void {
    const parent = path.slice(0, -1);
    if (path.length > 0 && this.nodeAt(parent)?.type !== 'object') this.set(parent, {});
    this.edit(path, value);
  }

  /** The library takes nearby comments out with an entry, so among comments it becomes `null`. */
  unset(path: readonly string[]): void {
    const node = this.nodeAt(path);
    if (node === undefined) return;
    if (this.isPlainJson) this.edit(path, undefined);
    else if (node.type !== 'object') this.edit(path, null);
    else for (const name of namesOf(node)) this.unset([...path, name]);
  }

  private edit(path: readonly string[], value: unknown): void {
    const formattingOptions = { insertSpaces: !/^\t/m.test(this.source), tabSize: 2 };
    // Added last, an entry would come between the one before it and that one's comment.
    const getInsertionIndex = this.isPlainJson ? undefined : () => 0;
    const edits = modify(this.source, [...path], value, { formattingOptions, getInsertionIndex });
    this.source = applyEdits(this.source, edits);
  }

  private get isPlainJson(): boolean {
    const errors: ParseError[] = [];
    parseTree(this.source, errors, { disallowComments: true });
    return errors.length === 0;
  }

  private nodeAt(path: readonly string[]): Node | undefined {
    const { root } = this.parse();
    return root && findNodeAtLocation(root, [...path]);
  }

  private parse(): { root: Node | undefined; errors: ParseError[] } {
    const errors: ParseError[] = [];
    const options = { allowTrailingComma: true, allowEmptyContent: true };
    return { root: parseTree(this.source, errors, options), errors };
  }
}

function namesOf({ type, children = [] }: Node): string[] {
  return type === 'object' ? children.map((entry) => String(entry.children?.[0].value)) : [];
}

function repeatsName(node: Node): boolean {
  const names = namesOf(node);
  return new Set(names).size < names.length || (node.children ?? []).some(repeatsName);
}
