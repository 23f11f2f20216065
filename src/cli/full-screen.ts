import { listGames } from '../catalog/catalog';
import type { CatalogEntry } from '../catalog/catalog';
import type { Front } from '../ui/front';
import { FullScreen, Menu, lookOf } from '../ui/screen';
import type { MenuContext, MenuChoice } from '../ui/screen';
import type { Host, Visit } from './app';

/** Runs one visit on the full screen. If the player leaves it for the menu, that follows. */
export function onScreen(host: Host, use: (front: Front) => Promise<unknown>): Promise<void> {
  return withScreen(host, async (screen) => {
    await use(screen);
    if (screen.wantsMenu) await browse(host, screen);
  });
}

export function runMenu(host: Host): Promise<void> {
  return withScreen(host, (screen) => browse(host, screen));
}

/** The terminal is restored before an error goes on, so that it is printed where it will stay. */
async function withScreen(host: Host, run: (screen: FullScreen) => Promise<void>): Promise<void> {
  const screen = new FullScreen(lookOf(host.settings));
  try {
    await run(screen);
  } catch (error) {
    screen.notices.clear();
    throw error;
  } finally {
    screen.say(host.takeWarnings(), 'warning');
    screen.close();
  }
}

async function browse(host: Host, screen: FullScreen): Promise<void> {
  const { entries, broken } = await listGames();
  const context: MenuContext = {
    games: entries.map(({ game }) => game),
    broken,
    store: host.store,
    settings: () => host.settings,
    refresh: () => {
      screen.look = lookOf(host.settings);
      screen.say(host.takeWarnings(), 'warning');
    },
  };
  const menu = new Menu(screen, context);
  for (let choice; (choice = await menu.choose()).kind !== 'quit';) {
    const visit = await visitFor(choice, host, entries).catch((error: Error) => error);
    if (visit instanceof Error) screen.say(visit.message.split('\n'), 'refusal');
    else if ((await visit(screen)) === 'quit' ? !screen.wantsMenu : choice.kind === 'replay')
      return;
  }
}

/** Rejects if a save will not open, which is no reason to leave the menu. */
async function visitFor(
  choice: Exclude<MenuChoice, { kind: 'quit' }>,
  host: Host,
  entries: readonly CatalogEntry[],
): Promise<Visit> {
  if (choice.kind === 'replay') return host.toReplay(choice.file);
  return host.toPlay(entries.find(({ game }) => game === choice.game) ?? choice, choice.save);
}
