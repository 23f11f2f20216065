// One match can end more than once: after an undo, or in a copy of its save.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { RecordedMatch } from '../room/recorded-match';
import type { Save, SaveRecord } from '../room/records';
import type { UserFolders } from './folders';
import { wasHelped } from './help-log';
import { jsonLines } from './json-stream';
import { resultOf } from './outcome';
import { SavedGame } from './read-save';
import { addResult, findResult } from './results';
import type { Result } from './results';
import { saveName } from './save-names';
import { makeFolder, writeTextFile } from './text-file';

/** Enters the endings of one match in the user's statistics and finished games. */
export class Endings {
  /** If it was opened with its last move made, a kill may have come just after it was counted. */
  private readonly recordsWhenOpened: number;

  constructor(
    private readonly recorded: RecordedMatch,
    private readonly folders: UserFolders,
  ) {
    this.recordsWhenOpened = recorded.records.length;
  }

  /**
   * Whether an earlier ending keeps the match's id, so that this one must count as a game of its
   * own: that of a copy, or a resignation made without help, whose replay is then put back.
   */
  leaveIdToEarlier(): boolean {
    const { earlier, untilLastEnd, replayFile } = this;
    const hasReplay = existsSync(replayFile);
    if (hasReplay && !this.continues(replayFile)) return true;
    if (earlier === undefined) return false;
    if (untilLastEnd.records.length === 0) {
      return this.recorded.records.length > this.recordsWhenOpened;
    }
    const stands = earlier.resigned && !earlier.assisted;
    if (stands && !hasReplay) this.keepReplay(untilLastEnd);
    return stands;
  }

  /** Whether the match has been played otherwise: in this file, or to an end that was counted. */
  wasPlayedElsewhere(file: string): boolean {
    if (existsSync(file)) return !this.continues(file);
    return this.earlier !== undefined;
  }

  /** Replaces the match's earlier result, unless that was the same. `save` is as the help log has it. */
  count(save: string): void {
    const { recorded, folders, earlier } = this;
    const result = resultOf(recorded, saveName(recorded.header));
    if (earlier?.outcomes === result.outcomes && earlier.resigned === result.resigned) return;
    const assisted = result.assisted || wasHelped(folders.helpLog, recorded.header, save);
    addResult(folders.statistics, { ...result, assisted });
  }

  keepReplay({ header, records }: Save): void {
    const { finished } = this.folders;
    makeFolder(finished);
    writeTextFile(join(finished, saveName(header)), jsonLines([header, ...records]));
  }

  private get earlier(): Result | undefined {
    return findResult(this.folders.statistics, this.recorded.id);
  }

  private get replayFile(): string {
    return join(this.folders.finished, saveName(this.recorded.header));
  }

  private get untilLastEnd(): Save {
    const { header, records } = this.recorded;
    const isEnd = (record: SaveRecord): boolean => 'event' in record && record.event === 'end';
    return { header, records: records.slice(0, records.findLastIndex(isEnd) + 1) };
  }

  /** Whether the match has all of this save's records, so that it may replace it. */
  private continues(file: string): boolean {
    try {
      const { records } = new SavedGame(file);
      return isDeepStrictEqual(records, this.recorded.records.slice(0, records.length));
    } catch {
      return false;
    }
  }
}
