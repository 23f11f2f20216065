import { join } from 'node:path';
import type { Game } from '../engine/define/game';
import { dateOf, runOfDays } from '../room/daily';
import type { RecordedMatch } from '../room/recorded-match';
import type { Header } from '../room/records';
import { printable } from '../text/printable';
import { Autosave } from './autosave';
import type { AutosaveContext } from './autosave';
import { Drills } from './drills';
import { descriptorOf, ifPossible, targetOf, userFolders } from './folders';
import type { UserFolders } from './folders';
import { gameFileIn, noteGameFile } from './game-files';
import { HelpNotes, noteHelp } from './help-log';
import { hasOtherSaveOf, listFinished, listSaves } from './listing';
import type { FinishedGame, GameInProgress } from './listing';
import { PendingWrites } from './pending-writes';
import { SavedGame, saveExists } from './read-save';
import { readResults } from './results';
import type { Result } from './results';
import { addReview, needsReview, readReviews, unreviewedIn } from './reviews';
import type { Reviewed, Reviews } from './reviews';
import { SaveFile } from './save-file';
import { besideFile, freeName, saveName, savePrefix, storedName } from './save-names';
import type { Settings } from './settings';
import { readSettings, writeSettings } from './settings-file';
import { statisticsOf } from './statistics';
import type { Summary } from './statistics';
import { fileError, moveFile, namesIn, removeFile } from './text-file';

const NO_REVIEW = 'The review is not in your record yet.';

interface StoreOptions {
  /**
   * For piped input: the user's saves and statistics are neither read nor written. A file given to
   * `keep` or `resume` is still saved to, and counted if it is one of theirs. Settings still apply.
   */
  readonly guest?: boolean;
  /** Told when writes begin to wait, and when none is left. Meanwhile, `close` before any exit. */
  onWaiting?(isWaiting: boolean): void;
  /** Told when a game has been counted, and its save put among the finished. */
  onFiled?(): void;
}

/**
 * The user's saves, statistics and settings. It creates nothing until it has something to write,
 * and a failure to write is one warning, never an error.
 */
export class Store {
  private readonly context: AutosaveContext;
  private readonly autosaves = new Map<RecordedMatch, Autosave>();
  private readonly settingsFile: string;
  private current: Settings | undefined = undefined;
  /** The settings as they were last read or written. */
  private stored: Settings | undefined = undefined;
  private readonly warnings = new Set<string>();

  constructor(
    private readonly warn: (message: string) => void,
    { guest = false, onWaiting, onFiled }: StoreOptions = {},
  ) {
    const folders = userFolders();
    this.settingsFile = join(folders.config, 'settings.json');
    const writes = new PendingWrites(warn, onWaiting);
    this.context = { folders, isGuest: guest, warn, writes, onFiled };
  }

  get settings(): Settings {
    return (this.current ??= readSettings(this.settingsFile, this.warn));
  }

  /** Changes the settings that are given. They apply even if they cannot be written. */
  saveSettings(changes: Partial<Settings>): void {
    this.stored ??= this.settings;
    this.current = { ...this.settings, ...changes };
    this.context.writes.run(this.storeSettings, 'The change is not saved yet.');
  }

  private readonly storeSettings = (): void => {
    writeSettings(this.settingsFile, this.stored ?? this.settings, this.settings, this.warnOnce);
    this.stored = this.settings;
  };

  /** Newest first: all, or those of the game with this full name. */
  inProgress(gameName?: string): GameInProgress[] {
    return this.folders ? listSaves(this.folders.saves, gameName, this.warnOnce) : [];
  }

  /** Newest first. */
  finishedGames(): FinishedGame[] {
    return this.folders ? listFinished(this.folders.finished, this.results()) : [];
  }

  summary(): Summary {
    const [results, reviews] = [this.results(), this.reviews()];
    const days = new Set(results.flatMap(({ daily }) => daily ?? []));
    return {
      statistics: statisticsOf(results, reviews),
      dailyStreak: runOfDays(days, dateOf(new Date())),
      unreviewed: unreviewedIn(this.context.folders.finished, results, reviews),
    };
  }

  /** The saves of the latest games that are still to be reviewed, newest first. */
  unreviewed(): string[] {
    return unreviewedIn(this.context.folders.finished, this.results(), this.reviews());
  }

  drills(): Drills {
    return new Drills(this.context.folders, this.results(), this.reviews());
  }

  /** The match's result, if it is one of the user's own and its review has not been kept. */
  resultToReview({ id }: Header): Result | undefined {
    const result = this.results().find((each) => each.id === id);
    return result && needsReview(result, this.reviews()) ? result : undefined;
  }

  /** The daily deals that have been played to their end, each by its game's full name. */
  dailies(): { game: string; date: string }[] {
    return this.results().flatMap((each) =>
      each.daily ? [{ game: storedName(each), date: each.daily }] : [],
    );
  }

  keepReview(review: Reviewed): void {
    const { folders } = this;
    if (folders) this.context.writes.run(() => addReview(folders.reviews, review), NO_REVIEW);
  }

  deleteSave(file: string): void {
    try {
      removeFile(file);
    } catch (error) {
      this.warn((error as Error).message);
    }
  }

  /**
   * Opens a save and goes on saving to it. It may turn out to be `finished`. Throws a message that
   * names the file and the cause. To look without saving, use `SavedGame`.
   */
  resume(file: string, game: Game): RecordedMatch {
    const target = new SaveFile(placeOfSave(file));
    const saved = target.read();
    const recorded = saved.replay(game);
    if (saved.warning !== undefined) this.warn(saved.warning);
    const autosave = this.watch(recorded, target);
    if (recorded.finished) autosave.update();
    return recorded;
  }

  /**
   * Saves a new match from now on, to `file` if one is given. A save that is already there is
   * set aside; if something else is, this throws. `saveExists(file)` tells when to `resume`.
   */
  keep(recorded: RecordedMatch, file?: string): void {
    if (file !== undefined) {
      const place = placeOfSave(file);
      if (saveExists(place)) this.setAside(new SavedGame(place));
      const free = saveExists(place) ? besideFile(place, recorded.id.slice(0, 8)) : place;
      this.watch(recorded, new SaveFile(free)).update();
      if (free !== place) this.warn(printable(`The new game goes in ${free}.`));
    } else if (this.folders !== undefined) {
      this.watch(recorded, new SaveFile(join(this.folders.saves, saveName(recorded.header))));
    } else {
      const help = new HelpNotes(recorded, undefined, this.context);
      recorded.onRecord = () => help.update();
    }
  }

  /** Where a recorded match that is being kept is saved, if all of it is. */
  fileOf(recorded: RecordedMatch): string | undefined {
    this.context.writes.retryNow();
    return this.autosaves.get(recorded)?.path;
  }

  /** The game file that the user played this match from, if they named one. */
  gameFileOf(header: Header): string | undefined {
    return ifPossible(() => gameFileIn(this.context.folders.gameFiles, header));
  }

  /** Makes a saved game count as assisted, wherever it is played on. */
  noteHelp(header: Header): void {
    noteHelp(this.context, header);
  }

  /** Whether a game in progress, other than the one in this file, has the same deal. */
  hasOtherSaveOf(header: Header, file: string): boolean {
    return hasOtherSaveOf(this.context.folders.saves, header, file);
  }

  /** Stops saving, and leaves no save. */
  discard(recorded: RecordedMatch): void {
    this.autosaves.get(recorded)?.discard();
    this.release(recorded);
  }

  /** Why some moves are not in their save, if any are not. */
  get whyUnsaved(): string | undefined {
    return this.context.writes.whyUnsaved;
  }

  /** Tries at once whatever could not be written. */
  retry(): void {
    this.context.writes.retryNow();
  }

  /** Stops saving. */
  release(recorded: RecordedMatch): void {
    recorded.onRecord = recorded.hasRoomFor = undefined;
    this.autosaves.delete(recorded);
    this.context.writes.retryNow();
  }

  /** Makes a last try at whatever could not be written. Call it however the program ends. */
  close(): void {
    this.context.writes.close();
  }

  private get folders(): UserFolders | undefined {
    return this.context.isGuest ? undefined : this.context.folders;
  }

  private reviews(): Reviews {
    try {
      return this.folders ? readReviews(this.folders.reviews) : new Map();
    } catch (error) {
      this.warnOnce((error as Error).message);
      return new Map();
    }
  }

  private results(): Result[] {
    try {
      return this.folders ? readResults(this.folders.statistics, this.warnOnce) : [];
    } catch (error) {
      this.warn((error as Error).message);
      return [];
    }
  }

  private watch(recorded: RecordedMatch, file: SaveFile): Autosave {
    const help = new HelpNotes(recorded, file.path, this.context);
    const autosave = new Autosave(recorded, file, this.context, help);
    this.autosaves.set(recorded, autosave);
    recorded.hasRoomFor = autosave.hasRoomFor;
    let isBegun = false;
    recorded.onRecord = () => {
      help.update();
      const wasBegun = isBegun;
      isBegun ||= file.exists || isWorthSaving(recorded, this.folders);
      if (isBegun) autosave.update();
      if (isBegun && !wasBegun) this.noteGameFile(recorded);
    };
    return autosave;
  }

  /** If this fails, no more is lost than that a replay needs --game. */
  private noteGameFile({ game: { file }, header }: RecordedMatch): void {
    if (file) ifPossible(() => noteGameFile(this.context.folders.gameFiles, header, file));
  }

  private setAside({ file, header }: SavedGame): void {
    const aside = freeName(besideFile(file, header.id.slice(0, 8)));
    try {
      moveFile(file, aside);
      this.warn(printable(`The game that was in ${file} is now in ${aside}.`));
    } catch (error) {
      this.warn((error as Error).message);
    }
  }

  /** The menu lists the saves each time it is drawn. */
  private readonly warnOnce = (message: string): void => {
    if (!this.warnings.has(message)) this.warn(message);
    this.warnings.add(message);
  };
}

/** A save is locked, renamed and replaced, so all of that must happen to a link's target. */
function placeOfSave(file: string): string {
  if (descriptorOf(file) === undefined) return targetOf(file);
  throw fileError('save to', file, new Error('it is an open stream, not a file'));
}

/** Whether a match that has no file yet should get one. */
function isWorthSaving(recorded: RecordedMatch, folders: UserFolders | undefined): boolean {
  const latest = recorded.records.at(-1);
  if (recorded.finished || recorded.header.shared?.at === 'network') return true;
  if (latest === undefined)
    return folders !== undefined && isWorthKeepingUnplayed(recorded, folders);
  return 'event' in latest || latest.decision === true;
}

/**
 * A hand that has been seen should come back, but games that were only glanced at must neither
 * pile up nor be offered ahead of a real one. So at most one of each game is kept.
 */
function isWorthKeepingUnplayed({ game, match }: RecordedMatch, { saves }: UserFolders): boolean {
  const hasOther = namesIn(saves).some((name) => name.startsWith(savePrefix(storedName(game))));
  return !hasOther && match.runner.table.hands[0].size > 0;
}
