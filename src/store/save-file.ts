import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import sumBy from 'lodash/sumBy';
import type { Save, SaveRecord } from '../room/records';
import { ifPossible } from './folders';
import { jsonLines } from './json-stream';
import { waitForLock, withLock } from './pending-writes';
import { MAX_MOVES, MAX_SAVE_BYTES, SavedGame, movesIn, saveExists } from './read-save';
import { appendText, makeFolder, moveFile, removeFile, writeWholeFile } from './text-file';

/** Enough to tell that a file has changed. */
interface Stamp {
  readonly size: number;
  readonly ino: number;
}

/** Kept free for a resignation and the `end` record. */
const BYTES_TO_END = 100;

/** The file that one save is written to. It is only ever written as this process last left it. */
export class SaveFile {
  private stamp: Stamp | undefined = undefined;
  /** How many whole records it holds, once it has a header. */
  private held: number | undefined = undefined;
  /** The match id in its header. */
  private id: string | undefined = undefined;
  /** If not, the next write replaces it. */
  private isAppendable = false;
  /** How many records have been counted towards the limit, and what they come to. */
  private readonly counted = { records: 0, moves: 0, bytes: 0 };

  constructor(public path: string) {}

  get exists(): boolean {
    return this.stamp !== undefined;
  }

  holds(save: Save): boolean {
    return this.held === save.records.length && !this.hasOtherId(save);
  }

  hasOtherId({ header }: Save): boolean {
    return this.id !== undefined && this.id !== header.id;
  }

  read(): SavedGame {
    waitForLock(this.path);
    // Stamped first: if it changes while being read, the next write will notice.
    this.stamp = stampOf(this.path);
    const saved = new SavedGame(this.path);
    this.held = saved.records.length;
    this.id = saved.header.id;
    this.isAppendable = saved.isAppendable(this.stamp?.size ?? 0);
    return saved;
  }

  /** A save is never allowed to grow too long to be opened again. */
  hasRoomFor({ header, records }: Save, more: readonly SaveRecord[]): boolean {
    const { counted } = this;
    const uncounted = records.slice(counted.records);
    counted.records = records.length;
    counted.moves += sumBy(uncounted, movesIn);
    counted.bytes += bytesOf(uncounted);
    const moves = sumBy(more, movesIn);
    const bytes = counted.bytes + bytesOf([header, ...more]) + BYTES_TO_END;
    return moves === 0 || (counted.moves + moves <= MAX_MOVES && bytes <= MAX_SAVE_BYTES);
  }

  /** Writes what is new. Returns false, with nothing written, if someone else changed the file. */
  write(save: Save): boolean {
    if (this.holds(save)) return true;
    if (!this.exists) makeFolder(dirname(this.path));
    return withLock(this.path, () => {
      if (!this.isUnchanged()) return false;
      this.put(save);
      return true;
    });
  }

  /** Leaves the file where it is if someone else has changed it. */
  moveTo(path: string): void {
    if (path === this.path) return;
    makeFolder(dirname(path));
    withLock(this.path, () => {
      if (!this.isUnchanged()) return;
      moveFile(this.path, path);
      this.path = path;
      this.stamp = stampOf(path);
    });
  }

  /** Leaves the file if someone else has changed it. */
  remove(): void {
    if (!this.exists) return;
    withLock(this.path, () => this.isUnchanged() && removeFile(this.path));
  }

  private isUnchanged(): boolean {
    if (this.stamp === undefined) return !saveExists(this.path);
    const now = stampOf(this.path);
    return now?.size === this.stamp.size && now.ino === this.stamp.ino;
  }

  private put({ header, records }: Save): void {
    const { path } = this;
    const news = jsonLines(records.slice(this.held));
    const sizeBefore = this.stamp?.size ?? 0;
    // One that an editor has indented may fit only once it is written afresh.
    const fits = sizeBefore + Buffer.byteLength(news) <= MAX_SAVE_BYTES;
    const isAppendable = this.isAppendable && this.id === header.id && fits;
    try {
      if (isAppendable) appendText(path, news, this.distrust);
      else writeWholeFile(path, jsonLines([header, ...records]));
      this.held = records.length;
      this.id = header.id;
      this.isAppendable = true;
    } catch (error) {
      // Nothing can be appended to half a record that could not be taken back.
      this.isAppendable = isAppendable && stampOf(path)?.size === sizeBefore;
      throw error;
    } finally {
      this.stamp = stampOf(path);
    }
  }

  /** After the disk has failed to take a write, the file must be written again, whole. */
  private readonly distrust = (): void => {
    this.held = undefined;
    this.isAppendable = false;
  };
}

function bytesOf(values: readonly object[]): number {
  return Buffer.byteLength(jsonLines(values));
}

function stampOf(path: string): Stamp | undefined {
  return ifPossible(() => statSync(path));
}
