import { basename, join } from 'node:path';
import type { RecordedMatch } from '../room/recorded-match';
import type { SaveRecord } from '../room/records';
import { printable } from '../text/printable';
import { Endings } from './endings';
import { isIn } from './folders';
import type { UserFolders } from './folders';
import type { HelpNotes } from './help-log';
import { LockedError } from './pending-writes';
import type { PendingWrites } from './pending-writes';
import { SaveFile } from './save-file';
import { besideFile, freeName, saveName } from './save-names';

/** What an autosave needs of its store. */
export interface AutosaveContext {
  readonly folders: UserFolders;
  /** Whether the user's files are left alone, unless the save itself is one of them. */
  readonly isGuest: boolean;
  warn(message: string): void;
  readonly writes: PendingWrites;
  onFiled?(): void;
}

const FILED_LATER = 'The game will be filed later.';

/** Keeps one match's file up to date, and files the game when it finishes. */
export class Autosave {
  /** Whether the file is in the user's folders. One that the player named is never moved. */
  private readonly isHome: boolean;
  /** Absent if the game is not to be counted. */
  private readonly endings: Endings | undefined;

  constructor(
    private readonly recorded: RecordedMatch,
    private file: SaveFile,
    private readonly context: AutosaveContext,
    private readonly help: HelpNotes,
  ) {
    const { folders, isGuest } = context;
    this.isHome = isIn(folders.saves, file.path) || isIn(folders.finished, file.path);
    this.endings = isGuest && !this.isHome ? undefined : new Endings(recorded, folders);
  }

  get path(): string | undefined {
    return this.file.holds(this.recorded) ? this.file.path : undefined;
  }

  /**
   * The last move, the result, the `end` record, the move to the finished games: after a kill
   * between any two, resuming does the rest, and the result counts once.
   */
  update(): void {
    const failure = this.context.writes.run(this.save);
    // A result does not wait for a save that cannot be written.
    if (failure && !(failure instanceof LockedError)) this.countIfDue();
  }

  readonly hasRoomFor = (records: readonly SaveRecord[]): boolean =>
    this.file.hasRoomFor(this.recorded, records);

  /** Removes the save, and gives up any moves that it is waiting for. */
  discard(): void {
    const { writes } = this.context;
    writes.forget(this.save);
    writes.run(() => this.file.remove(), 'The deal that you passed over is still saved.');
  }

  private readonly save = (): void => {
    this.write();
    this.context.writes.run(this.shelve, FILED_LATER);
    this.countIfDue();
  };

  private write(): void {
    while (!this.file.write(this.recorded)) this.branch();
  }

  private branch(): void {
    const { recorded, context, file } = this;
    if (this.endings?.wasPlayedElsewhere(file.path)) this.help.noteHelp();
    recorded.branch();
    const own = join(context.folders.saves, saveName(recorded.header));
    this.file = new SaveFile(this.isHome ? own : besideFile(file.path, recorded.id.slice(0, 8)));
    const cause = `${basename(file.path)} has changed, perhaps in another terminal.`;
    context.warn(printable(`${cause} This game is now saved apart, in ${this.file.path}.`));
  }

  private get isDue(): boolean {
    return this.recorded.finished && !this.recorded.closed;
  }

  private countIfDue(): void {
    if (this.isDue) this.context.writes.run(this.count, 'The game will be counted later.');
  }

  private readonly count = (): void => {
    const { recorded, endings, context } = this;
    if (!this.isDue) return;
    if (endings?.leaveIdToEarlier()) {
      // Whoever has seen a game end knows more than its cards showed.
      this.help.noteHelp();
      recorded.branch();
    }
    if (this.file.hasOtherId(recorded)) this.write();
    endings?.count(this.help.save);
    recorded.close();
    context.writes.run(this.save);
    const ended = { header: recorded.header, records: [...recorded.records] };
    if (!this.isHome) context.writes.run(() => endings?.keepReplay(ended), FILED_LATER);
    if (endings) context.onFiled?.();
  };

  /** An undo brings a finished game back among those in progress. */
  private readonly shelve = (): void => {
    const { recorded, file, context } = this;
    if (!this.isHome || !file.holds(recorded)) return;
    const { finished, saves } = context.folders;
    const folder = recorded.finished && recorded.closed ? finished : saves;
    if (!isIn(folder, file.path)) file.moveTo(freeName(join(folder, saveName(recorded.header))));
  };
}
