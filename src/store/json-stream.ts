import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { quoted } from '../text/english';
import { targetOf } from './folders';
import {
  MEGABYTE,
  appendText,
  isUtf16,
  makeFolder,
  readTextFile,
  writeWholeFile,
} from './text-file';

/** One object of a stream, or a stretch of text that should have been one. */
export interface StreamItem {
  /** Its offsets in the text. */
  readonly start: number;
  readonly end: number;
  /** `undefined` if it is not JSON. */
  readonly value: object | undefined;
}

/** Deeper than any stored file nests. It stops an unclosed object from swallowing the rest. */
const MAX_DEPTH = 8;

/** The JSON objects in a text, with any whitespace. After damage it goes on at the next brace. */
export function* itemsOf(text: string): Generator<StreamItem> {
  const nonSpace = /\S/g;
  while (nonSpace.test(text)) {
    const start = nonSpace.lastIndex - 1;
    const end = text[start] === '{' ? endOfObject(text, start) : undefined;
    const value = end === undefined ? undefined : parse(text.slice(start, end));
    nonSpace.lastIndex = value === undefined ? nextBrace(text, start) : (end as number);
    yield { start, end: nonSpace.lastIndex, value };
  }
}

export function jsonLines(values: readonly object[]): string {
  return values.map((value) => `${JSON.stringify(value)}\n`).join('');
}

/** Counted from 1. */
export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}

/** What is wrong with one field of an object, in words. */
export function faultOf(issue: v.BaseIssue<unknown>): string {
  const field = quoted(v.getDotPath(issue) ?? '');
  if (issue.input === undefined) return `${field} is missing`;
  const given = quoted(typeof issue.input === 'string' ? issue.input : issue.received);
  if (issue.kind !== 'schema') return `${field} cannot be ${given}`;
  return `${field} should be ${issue.expected}, not ${given}`;
}

function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length && depth <= MAX_DEPTH; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString && character === '\n') return undefined;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return at + 1;
  }
  return undefined;
}

function nextBrace(text: string, after: number): number {
  const at = text.indexOf('{', after + 1);
  return at < 0 ? text.length : at;
}

function parse(json: string): object | undefined {
  try {
    return JSON.parse(json) as object;
  } catch {
    return undefined;
  }
}

const MAX_BYTES = 100 * MEGABYTE;

/** A file that only grows, by a line of JSON for each entry. Several processes may share it. */
export class Log<Entry extends object> {
  constructor(
    private readonly file: string,
    private readonly schema: v.GenericSchema<Entry>,
  ) {}

  /** Oldest first. What is no entry is passed over, and given to `onSkip` with the file's text. */
  read(onSkip?: (item: StreamItem, text: string) => void): Entry[] {
    return this.entriesIn(this.text, onSkip);
  }

  /** Those with this value in a field. It parses nothing if the value is nowhere in the file. */
  having(field: keyof Entry, value: string): Entry[] {
    const { text } = this;
    const mayHave = text.includes(JSON.stringify(value));
    return mayHave ? this.entriesIn(text).filter((entry) => entry[field] === value) : [];
  }

  /** One write in append mode, so that terminals which add together cannot overwrite each other. */
  add(entry: Entry): void {
    const { file } = this;
    makeFolder(dirname(targetOf(file)));
    if (isUtf16(file)) writeWholeFile(file, this.text);
    appendText(file, jsonLines([entry]));
  }

  /** Entries are added after a torn one, so half a character anywhere must not hide the rest. */
  private get text(): string {
    return existsSync(this.file) ? readTextFile(this.file, MAX_BYTES, 'anywhere') : '';
  }

  private entriesIn(text: string, onSkip?: (item: StreamItem, text: string) => void): Entry[] {
    const entries: Entry[] = [];
    for (const item of itemsOf(text)) {
      const result = v.safeParse(this.schema, item.value, { abortEarly: true });
      if (result.success) entries.push(result.output);
      else onSkip?.(item, text);
    }
    return entries;
  }
}
