import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import * as v from 'valibot';
import { targetOf } from './folders';
import { itemsOf, jsonLines } from './json-stream';
import type { StreamItem } from './json-stream';
import {
  MEGABYTE,
  appendText,
  isUtf16,
  makeFolder,
  readTextFile,
  writeTextFile,
} from './text-file';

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
    if (isUtf16(file)) writeTextFile(file, this.text);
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
