import { fullName } from '../engine/define/game-names';
import { botPool } from '../bots/bot-pool';
import { findGame, findInstalled } from '../catalog/catalog';
import type { CatalogEntry } from '../catalog/catalog';
import { describeError } from '../catalog/describe-error';
import { SetupError } from '../engine/errors';
import { quoted } from '../engine/language/english';
import { Replay } from '../room/replay';
import { SavedGame } from '../store/read-save';
import type { Front } from '../ui/front';
import { showReplay } from '../ui/session/replay';
import { Session } from '../ui/session/session';
import type { Ending } from '../ui/session/session';
import type { App } from './app';
import { BotThread } from './bot-thread';
import { LocalMatches } from './match-source';
import { straySettings } from './stray-settings';

/** Something to do at a front, already checked, so that a wrong call never opens a screen. */
export type Activity = (front: Front) => Promise<Ending>;

/** Throws if the flags do not suit the game. `save` is a game in progress, to resume unasked. */
export function playing(app: App, entry: CatalogEntry, save?: string): Activity {
  const matches = new LocalMatches(app, entry, save);
  return async (front) => {
    (await straySettings(app.settings, entry.game)).forEach(app.warn);
    const thread = front.scrolls ? undefined : new BotThread(entry);
    const source = matches.source(thread?.think ?? botPool(entry.game));
    try {
      return await blaming(
        entry,
        app.warningAt(front, () => new Session(front, source).run()),
      );
    } finally {
      app.dropMatchFlags();
      await thread?.close();
    }
  };
}

/** Throws if the file cannot be replayed. */
export async function replaying(app: App, file: string, gameFile?: string): Promise<Activity> {
  const saved = new SavedGame(file);
  const id = fullName(saved.header);
  const entry = gameFile === undefined ? await findInstalled(id) : await findGame(gameFile);
  if (entry === undefined) {
    const advice = 'Name its file with --game, or put that in your games folder.';
    throw new Error(`${file} is a game of ${quoted(id)}, which is not installed. ${advice}`);
  }
  const recorded = saved.replay(entry.game);
  recorded.onRecord = () => app.store.noteHelp(recorded.header);
  const replay = new Replay(recorded);
  if (saved.warning !== undefined) app.warn(saved.warning);
  return (front) =>
    blaming(
      entry,
      app.warningAt(front, () => showReplay(front, replay)),
    );
}

/** Gives an error in a user's game its file and line. */
async function blaming({ file }: CatalogEntry, running: Promise<Ending>): Promise<Ending> {
  try {
    return await running;
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new Error(describeError(error, file), { cause: error });
  }
}
