import { findInstalled } from '../catalog/catalog';
import type { CatalogEntry } from '../catalog/catalog';
import { BUNDLED_PREFIX, declaredNames, fullName, usualName } from '../engine/define/game';
import type { Game } from '../engine/define/game';
import { dailyMatch, dateOf } from '../room/daily';
import type { RecordedMatch } from '../room/recorded-match';
import { botPool } from '../room/think';
import { storedName } from '../store/save-names';
import { settingsKeyOf } from '../store/settings';
import type { Settings } from '../store/settings';
import { didYouMean, quoted } from '../text/english';
import type { Front } from '../ui/front';
import { Session } from '../ui/session/session';
import type { Ending, LookBack } from '../ui/session/session';
import type { App } from './app';
import { BotThread } from './bot-thread';
import type { PastFlags } from './flags';
import { LocalMatches } from './match-source';

/** Something to do at a front, already checked, so that a wrong call never opens a screen. */
export type Activity = (front: Front) => Promise<Ending>;

/** Throws if the flags do not suit the game. `save` is a game in progress, to resume unasked. */
export function playing(app: App, entry: CatalogEntry, save?: string | RecordedMatch): Activity {
  const matches = new LocalMatches(app, entry, save);
  return async (front) => {
    (await straySettings(app.settings, entry.game)).forEach(app.warn);
    entry.game.training?.().complaints.forEach(app.warn);
    const thread = front.scrolls ? undefined : new BotThread(entry);
    const source = matches.source(thread?.think ?? botPool(entry.game));
    try {
      return await app.runAt(front, entry, () => new Session(front, source).run());
    } finally {
      app.dropMatchFlags();
      await thread?.close();
    }
  };
}

/** Today's deal: where it was left, or from its start. */
export function playingDaily(app: App, entry: CatalogEntry): Activity {
  const [date, game] = [dateOf(new Date()), storedName(entry.game)];
  const begun = app.store.inProgress(game).find(({ daily }) => daily === date);
  const hasTried = app.store.dailies().some((each) => each.date === date && each.game === game);
  const player = { name: app.settings.name, hasTried };
  return playing(app, entry, begun?.file ?? dailyMatch(entry.game, date, player));
}

/** A replay or a review. Throws if the file cannot be replayed. */
export async function lookingBack(
  app: App,
  how: LookBack,
  file: string,
  flags?: PastFlags,
): Promise<Activity> {
  const { lookBack, openPastGame } = await import('./looking-back');
  const save = await openPastGame(app, how, file, flags);
  return (front) => {
    const playOn = (branch: RecordedMatch): Promise<Ending> => {
      // Any move from here may turn up a card that the unfinished game has yet to show.
      if (!save.recorded.finished) app.store.noteHelp(save.recorded.header);
      return playing(app, save.entry, branch)(front);
    };
    // A script is not there to be asked.
    const seen = front.isScripted ? { seat: 0, ...save } : save;
    return app.runAt(front, save.entry, () => lookBack(how, front, seen, playOn));
  };
}

/** A warning for each entry of the settings that seems meant for this game, and is not applied. */
async function straySettings(settings: Settings, game: Game): Promise<string[]> {
  const key = settingsKeyOf(settings, game) ?? usualName(game);
  const others = Object.keys(settings.games).filter((each) => each !== key);
  const warnings: string[] = [];
  for (const name of others.filter((each) => resembles(each, game))) {
    const owner = (await findInstalled(name)) ?? (await findInstalled(BUNDLED_PREFIX + name));
    if (owner && fullName(owner.game) !== fullName(game)) continue;
    const advice = `Those of ${game.title} go under "${key}".`;
    warnings.push(`The settings under ${quoted(name)} are not applied. ${advice}`);
  }
  return warnings;
}

function resembles(name: string, game: Game): boolean {
  const bare = (text: string): string => text.toLowerCase().replace(/[\s_'-]/g, '');
  const names = [...declaredNames(game), game.title, fullName(game)].map(bare);
  // The id with more after it is more likely a game that is played from its file than a slip.
  const isLonger = bare(name) !== names[0] && bare(name).startsWith(names[0]);
  return !isLonger && didYouMean(bare(name), names) !== '';
}
