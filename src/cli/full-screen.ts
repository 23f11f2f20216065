import { listAll, loadListed, usersGames } from '../catalog/catalog';
import type { Catalog, CatalogEntry } from '../catalog/catalog';
import type { Game } from '../engine/define/game';
import { lookOf } from '../ui/screen/drawing/theme';
import { FullScreen } from '../ui/screen/full-screen';
import { Menu } from '../ui/screen/menu/menu';
import type { MenuChoice, MenuContext } from '../ui/screen/menu/model';
import { lookingBack, playing, playingDaily } from './activities';
import type { Activity } from './activities';
import type { App } from './app';
import { SignalHandlers } from './signals';

/** Runs one activity on the full screen. If the player leaves it for the menu, that follows. */
export function onScreen(app: App, activity: Activity): Promise<void> {
  return withScreen(app, async (screen) => {
    await activity(screen);
    if (screen.wantsMenu) await browse(app, screen, await usersGames());
  });
}

/** The user's files are run first, while Ctrl-C can still stop one that loops. */
export async function runMenu(app: App): Promise<void> {
  const catalog = await usersGames();
  return withScreen(app, (screen) => browse(app, screen, catalog));
}

/** The terminal is restored before an error goes on, so that it is printed where it will stay. */
async function withScreen(app: App, run: (screen: FullScreen) => Promise<void>): Promise<void> {
  const { terminal, settings } = app;
  const screen = new FullScreen(terminal, lookOf(settings, terminal.env), (key) =>
    signals.obey(key),
  );
  const signals: SignalHandlers = new SignalHandlers(screen.loop.terminal);
  screen.unsaved = app.unsaved;
  try {
    await run(screen);
    while (await staysForUnsaved(screen)) await browse(app, screen, await usersGames());
  } catch (error) {
    screen.notices.clear();
    throw error;
  } finally {
    screen.say(app.takeWarnings(), 'warning');
    await screen.loop.terminal.probe.answered;
    signals.close();
  }
}

/** However the last game was left, its moves are not lost unasked. */
async function staysForUnsaved(screen: FullScreen): Promise<boolean> {
  screen.wantsMenu = false;
  return (await screen.unsaved?.wantsToStay(screen)) || screen.wantsMenu;
}

function menuContext(
  app: App,
  screen: FullScreen,
  own: Catalog,
  loaded: readonly CatalogEntry[],
): MenuContext {
  const gamesOf = (entries: readonly CatalogEntry[]): Game[] => entries.map(({ game }) => game);
  const context: MenuContext & { games: readonly Game[] } = {
    listed: listAll(own),
    games: gamesOf(loaded),
    loadAll: async () => void (context.games = gamesOf(await loadListed(own))),
    broken: own.broken,
    store: app.store,
    settings: () => app.settings,
    look: () => lookOf(app.settings, app.terminal.env),
    refresh: () => {
      screen.look = context.look();
      screen.say(app.takeWarnings(), 'warning');
    },
  };
  return context;
}

async function browse(app: App, screen: FullScreen, own: Catalog): Promise<void> {
  // After a game the menu opens on that one, and otherwise on the first.
  const context = menuContext(app, screen, own, await loadListed(own, screen.game ? Infinity : 1));
  const menu = new Menu(screen, context);
  for (let choice; (choice = await menu.choose()).kind !== 'quit';) {
    const activity = await activityFor(choice, app, own.entries).catch((error: Error) => error);
    if (activity instanceof Error) {
      app.dropMatchFlags();
      screen.say(activity.message.split('\n'), 'refusal');
    } else if ((await activity(screen)) === 'quit' ? !screen.wantsMenu : choice.kind === 'replay')
      return;
  }
}

/** Rejects if a save will not open, which is no reason to leave the menu. */
async function activityFor(
  choice: Exclude<MenuChoice, { kind: 'quit' }>,
  app: App,
  entries: readonly CatalogEntry[],
): Promise<Activity> {
  const entryOf = (game: Game): CatalogEntry =>
    entries.find((each) => each.game === game) ?? { game };
  if (choice.kind === 'daily') return playingDaily(app, entryOf(choice.game));
  if (choice.kind === 'drill')
    return (await import('./drilling')).drilling(app, choice.game && entryOf(choice.game));
  if ('file' in choice) return lookingBack(app, choice.kind, choice.file);
  app.flags = { ...app.flags, ...choice.friends };
  if (choice.kind === 'play') return playing(app, entryOf(choice.game), choice.save);
  return (await import('./hosting/hosting')).hosting(app, entryOf(choice.game), choice.save);
}
