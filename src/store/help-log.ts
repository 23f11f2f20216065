// One deal can be in several matches: a save in two terminals, a copy, a replay played on, a second
// daily deal, a seed typed again. So what was seen of a deal is noted apart from any save.
import { basename, resolve } from 'node:path';
import * as v from 'valibot';
import { isDailySeed } from '../room/daily';
import type { RecordedMatch } from '../room/recorded-match';
import type { Header } from '../room/records';
import { isIn } from './folders';
import type { UserFolders } from './folders';
import { Log } from './json-stream';
import { hasOtherSaveOf } from './listing';
import type { PendingWrites } from './pending-writes';

const Noted = v.object({
  game: v.string(),
  started: v.string(),
  seed: v.string(),
  /** The save in which the deal was played without help. That is help to every other. */
  playedIn: v.optional(v.string()),
});
type Noted = v.InferOutput<typeof Noted>;

/** What notes need of their store. */
interface Context {
  readonly folders: UserFolders;
  readonly isGuest: boolean;
  readonly writes: PendingWrites;
}

/** Notes what one match shows of its deal, as it is played. */
export class HelpNotes {
  /** What the log calls its save. One of the user's own keeps its name if their folder moves. */
  readonly save: string;
  private readonly isCounted: boolean;
  private readonly recordsWhenOpened: number;
  private noted: 'nothing' | 'play' | 'help' = 'nothing';

  constructor(
    private readonly recorded: RecordedMatch,
    private readonly file: string | undefined,
    private readonly context: Context,
  ) {
    const isHome = file !== undefined && isIn(context.folders.saves, file);
    this.save = file === undefined ? recorded.id : (isHome ? basename : resolve)(file);
    this.isCounted = isHome || !context.isGuest;
    this.recordsWhenOpened = recorded.records.length;
  }

  /** Until the player does something, they have seen only what any match of the deal shows. */
  update(): void {
    const { recorded, noted, context } = this;
    const latest = recorded.records[Math.max(this.recordsWhenOpened, recorded.records.length - 1)];
    if (latest === undefined || !('event' in latest || latest.decision)) return;
    if (noted === 'help' || (noted === 'play' && !recorded.assisted)) return;
    this.noted = recorded.assisted ? 'help' : 'play';
    // A stacked deck is no other game's deal, unless its seed is known to be.
    if (recorded.assisted && this.isCounted && recorded.header.deck.length === 0) this.noteHelp();
    else if (this.mayBeInAnotherMatch) {
      noteHelp(context, recorded.header, recorded.assisted ? undefined : this.save);
    }
  }

  noteHelp(): void {
    noteHelp(this.context, this.recorded.header);
  }

  private get mayBeInAnotherMatch(): boolean {
    const { header } = this.recorded;
    const { saves } = this.context.folders;
    return isDailySeed(header.seed) || hasOtherSaveOf(saves, header, this.file);
  }
}

export function noteHelp({ folders, writes }: Context, header: Header, playedIn?: string): void {
  const { game, started, seed } = header;
  const add = (): void => {
    if (notesOn(folders.helpLog, header).some((each) => each.playedIn === playedIn)) return;
    new Log(folders.helpLog, Noted).add({ game, started, seed, playedIn });
  };
  writes.run(add, 'That this deal has been seen will be noted later.');
}

/** Whether the match in this save had help, or its deal has been seen in another. */
export function wasHelped(file: string, header: Header, save: string): boolean {
  return notesOn(file, header).some(({ playedIn }) => playedIn !== save);
}

function notesOn(file: string, { game, seed }: Header): Noted[] {
  return new Log(file, Noted).having('seed', seed).filter((each) => each.game === game);
}
