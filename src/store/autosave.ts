import { basename, dirname, join, resolve } from 'node:path';
import { printable } from '../engine/language/english';
import type { UserFolders } from './folders';
import { jsonLines } from './json-stream';
import { resultOf } from './outcome';
import type { PendingWrites } from './pending-writes';
import { addResult } from './results';
import { besideFile, saveName } from './save-names';
import { SaveFile } from './save-file';
import type { RecordedMatch } from '../room/recorded-match';
import { makeFolder, writeTextFile } from './text-file';

/** What an autosave needs of its store. */
export interface AutosaveContext {
  /** Absent if the user's saves and statistics are not to be touched. */
  readonly folders: UserFolders | undefined;
  warn(message: string): void;
  readonly writes: PendingWrites;
}

/** Keeps one match's file up to date, and files the game when it finishes. */
export class Autosave {
  /** The user's folders, if the file is in them. A file that the player named is never moved. */
  private readonly home: UserFolders | undefined;

  constructor(
    private readonly recorded: RecordedMatch,
    private file: SaveFile,
    private readonly context: AutosaveContext,
  ) {
    const { folders } = context;
    const isHome = [folders?.saves, folders?.finished].includes(dirname(resolve(file.path)));
    this.home = isHome ? folders : undefined;
  }

  get path(): string | undefined {
    return this.file.holds(this.recorded) ? this.file.path : undefined;
  }

  /**
   * The last move, the result, the `end` record, the move to the finished games: after a kill
   * between any two, resuming does the rest, and a result that is written twice counts once.
   */
  update(): void {
    this.context.writes.run(this.catchUp);
  }

  private readonly catchUp = (): void => {
    this.write();
    if (this.recorded.finished && !this.recorded.closed) this.count();
    this.shelve();
  };

  private write(): void {
    while (!this.file.write(this.recorded)) this.branch();
  }

  private branch(): void {
    const { recorded, home, file } = this;
    recorded.branch();
    const own = home && join(home.saves, saveName(recorded.header));
    this.file = new SaveFile(own ?? besideFile(file.path, recorded.id.slice(0, 8)));
    const cause = `${basename(file.path)} has changed, perhaps in another terminal.`;
    this.context.warn(printable(`${cause} This game is now saved apart, in ${this.file.path}.`));
  }

  private count(): void {
    const { recorded, context } = this;
    const name = saveName(recorded.header);
    if (context.folders) addResult(context.folders.statistics, resultOf(recorded, name));
    recorded.close();
    this.write();
    if (context.folders === undefined || this.home !== undefined) return;
    makeFolder(context.folders.finished);
    const text = jsonLines([recorded.header, ...recorded.records]);
    writeTextFile(join(context.folders.finished, name), text);
  }

  /** An undo brings a finished game back among those in progress. */
  private shelve(): void {
    const { home, recorded, file } = this;
    if (home === undefined || !file.exists) return;
    const folder = recorded.finished && recorded.closed ? home.finished : home.saves;
    if (dirname(resolve(file.path)) !== folder)
      file.moveTo(join(folder, saveName(recorded.header)));
  }
}
