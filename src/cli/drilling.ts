import { DEFAULT_GAME, findGame, findInstalled } from '../catalog/catalog';
import type { CatalogEntry } from '../catalog/catalog';
import { fullName } from '../engine/define/game';
import { Puzzle, findPuzzle } from '../review/puzzle';
import type { Think } from '../room/think';
import type { Drill, Drills } from '../store/drills';
import { SavedGame } from '../store/read-save';
import { gameOf, storedName } from '../store/save-names';
import type { Front } from '../ui/front';
import { runDrills } from '../ui/session/drill';
import type { Exercise } from '../ui/session/drill';
import type { Activity } from './activities';
import type { App } from './app';
import { BotThread } from './bot-thread';

/** Drills in one game, or in all. */
export function drilling(app: App, only?: CatalogEntry): Activity {
  return async (front) => {
    const source = new ExerciseSource(app, front, only);
    try {
      return await app.runAt(front, only ?? {}, () => runDrills(front, () => source.next()));
    } finally {
      await source.close();
    }
  };
}

/** The player's own mistakes while any are due, and then the opponents'. */
class ExerciseSource {
  private readonly drills: Drills;
  /** The saves that would not open, and the games that were not found, each by its name. */
  private readonly passedOver = new Set<string>();
  private latest: { readonly entry: CatalogEntry; readonly thread: BotThread } | undefined;
  private searches = 0;

  constructor(
    private readonly app: App,
    private readonly front: Front,
    private readonly only: CatalogEntry | undefined,
  ) {
    this.drills = app.store.drills();
  }

  async next(): Promise<Exercise | string> {
    const { drills, only, passedOver } = this;
    const due = drills.due(new Date(), only && storedName(only.game));
    for (const [place, drill] of due.entries()) {
      if (passedOver.has(drill.save) || passedOver.has(storedName(drill))) continue;
      const puzzle = await this.open(drill).catch((error: Error) =>
        this.passOver(drill.save, error.message),
      );
      const answer = (isRight: boolean): Promise<Date | undefined> =>
        this.record(isRight, () => drill);
      if (puzzle)
        return { puzzle, isOwn: !drills.isAdopted(drill), waiting: due.length - place - 1, answer };
    }
    return this.search();
  }

  async close(): Promise<void> {
    await this.latest?.thread.close();
  }

  private async open(drill: Drill): Promise<Puzzle | undefined> {
    const saved = new SavedGame(this.drills.fileOf(drill));
    const entry = this.only ?? (await this.app.gameOf(saved.header));
    if (entry === undefined)
      return this.passOver(
        storedName(drill),
        `The drills in ${drill.game} need its file: cardtable drill FILE`,
      );
    const past = saved.replay(entry.game);
    // A game may have been taken back and finished otherwise, since its review.
    if (past.steps[drill.step]?.seat !== 0) return undefined;
    return new Puzzle(past, drill.step, await this.thinkerFor(entry));
  }

  private passOver(name: string, why: string): undefined {
    this.passedOver.add(name);
    return void this.app.warn(why);
  }

  /** One that the player gets wrong is their mistake too, and comes back. */
  private async search(): Promise<Exercise | string> {
    const { app, front, drills } = this;
    const entry = this.only ?? this.latest?.entry ?? (await this.lastPlayed());
    const { title } = entry.game;
    const seed = app.flags.seed && `${app.flags.seed} ${this.searches}`;
    if (!front.scrolls) front.begin(entry.game, `-- A drill in ${title} --`, 'drill');
    if (this.searches++ === 0 || !front.scrolls)
      front.say([`No mistake of yours is due. Looking through the opponents' ${title}.`]);
    const puzzle = await findPuzzle(entry.game, await this.thinkerFor(entry), seed);
    if (puzzle === undefined) return `No clear mistake was found in ${title}.`;
    const answer = async (isRight: boolean): Promise<Date | undefined> =>
      isRight ? undefined : this.record(false, () => drills.adopt(puzzle.past, puzzle.step));
    return { puzzle, isOwn: false, waiting: 0, answer };
  }

  private async lastPlayed(): Promise<CatalogEntry> {
    const { lastGame } = this.drills;
    return (
      (lastGame && (await findInstalled(fullName(gameOf(lastGame))))) ?? findGame(DEFAULT_GAME)
    );
  }

  /** An answer that cannot be written is no reason to stop, nor to ask the same again. */
  private async record(isRight: boolean, drillOf: () => Drill): Promise<Date | undefined> {
    let drill: Drill | undefined;
    try {
      return await this.drills.answer((drill = drillOf()), isRight, new Date());
    } catch (error) {
      return this.passOver(
        drill?.save ?? '',
        `${(error as Error).message} The answer is not kept.`,
      );
    }
  }

  /** A thread serves one game. */
  private async thinkerFor(entry: CatalogEntry): Promise<Think> {
    const { latest } = this;
    if (latest?.entry.game.id === entry.game.id && latest.entry.file === entry.file)
      return latest.thread.think;
    await this.close();
    this.latest = { entry, thread: new BotThread(entry) };
    return this.latest.thread.think;
  }
}
