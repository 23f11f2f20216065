import { basename, join } from 'node:path';
import sortBy from 'lodash/sortBy';
import * as v from 'valibot';
import { GameId, Instant, MatchId } from '../room/records';
import type { Save } from '../room/records';
import type { UserFolders } from './folders';
import { Log, jsonLines } from './json-stream';
import type { Result } from './results';
import { StepNumber } from './reviews';
import type { Reviews } from './reviews';
import { saveName, storedName } from './save-names';
import { makeFolder, namesIn, writeWholeFile } from './text-file';

/** One line of the drills file: one answer to one position. */
const Answer = v.object({
  version: v.literal(1),
  id: MatchId,
  step: StepNumber,
  game: GameId,
  bundled: v.optional(v.boolean()),
  /** The save's name, among the finished games or the drills' own. */
  save: v.string(),
  at: Instant,
  right: v.boolean(),
  due: Instant,
});
type Answer = v.InferOutput<typeof Answer>;

/** A position of a saved game. It has a `due` once it has been answered. */
export type Drill = Pick<Answer, 'id' | 'step' | 'game' | 'bundled' | 'save'> & { due?: string };

/** The player's mistakes, and when each is next to be put to them. */
export class Drills {
  /** What the player last finished. */
  readonly lastGame: Result | undefined;
  private readonly log: Log<Answer>;
  /** The latest game's first, and its costliest first. */
  private readonly mistakes: Drill[];
  /** The folder of each save that is still there, by its name. */
  private readonly places = new Map<string, string>();

  constructor(
    private readonly folders: UserFolders,
    results: readonly Result[],
    reviews: Reviews,
  ) {
    this.log = new Log(folders.drillLog, Answer);
    this.lastGame = results.at(-1);
    this.mistakes = results.toReversed().flatMap(({ id, game, bundled, save }) => {
      const { mistakes = [] } = reviews.get(id) ?? {};
      return mistakes.map((step) => ({ id, step, game, bundled, save }));
    });
    for (const folder of [folders.drills, folders.finished]) {
      for (const name of namesIn(folder)) this.places.set(name, folder);
    }
  }

  /**
   * What to ask now: those that have come round again, longest due first, and then the new. The
   * answers are read afresh, since another terminal may have added some.
   */
  due(now: Date, gameName?: string): Drill[] {
    const answered = new Map(this.log.read().map((answer) => [keyOf(answer), answer]));
    const again = [...answered.values()].filter(({ due }) => Date.parse(due) <= now.getTime());
    const fresh = this.mistakes.filter((drill) => !answered.has(keyOf(drill)));
    const isWanted = (drill: Drill): boolean =>
      this.places.has(drill.save) && (gameName === undefined || storedName(drill) === gameName);
    return [...sortBy(again, 'due'), ...fresh].filter(isWanted);
  }

  fileOf({ save }: Drill): string {
    return join(this.places.get(save) ?? this.folders.finished, basename(save));
  }

  isAdopted({ save }: Drill): boolean {
    return this.places.get(save) === this.folders.drills;
  }

  /** Keeps a position that is from no game of the player's. */
  adopt({ header, records }: Save, step: number): Drill {
    const [{ drills }, { id, game, bundled }, save] = [this.folders, header, saveName(header)];
    makeFolder(drills);
    writeWholeFile(join(drills, save), jsonLines([header, ...records]));
    this.places.set(save, drills);
    return { id, step, game, bundled, save };
  }

  /** Returns when it is next due. */
  async answer(drill: Drill, right: boolean, now: Date): Promise<Date> {
    const { id, step, game, bundled, save } = drill;
    const earlier = this.log.having('id', id).filter((each) => each.step === step);
    const given = { at: now.toISOString(), right };
    const due = await dueAfter([...earlier, given]);
    this.log.add({ version: 1, id, step, game, bundled, save, ...given, due: due.toISOString() });
    return due;
  }
}

function keyOf({ id, step }: Drill): string {
  return `${id} ${step}`;
}

/** Only the answers are stored, so no file depends on the scheduler's own state. */
async function dueAfter(answers: readonly Pick<Answer, 'at' | 'right'>[]): Promise<Date> {
  const { Rating, createEmptyCard, fsrs } = await import('ts-fsrs');
  // With one step, a right answer is not asked for again in the same sitting.
  const scheduler = fsrs({ learning_steps: ['10m'] });
  // A clock may have been put back, and the scheduler refuses time that runs backwards.
  const inOrder = sortBy(answers, ({ at }) => Date.parse(at));
  let card = createEmptyCard(inOrder[0].at);
  for (const { at, right } of inOrder) {
    ({ card } = scheduler.next(card, at, right ? Rating.Good : Rating.Again));
  }
  return card.due;
}
