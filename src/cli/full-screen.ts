import { listGames } from '../lab/catalog';
import type { Entry } from '../lab/catalog';
import type { Front } from '../ui/front';
import { FullScreen, Menu, lookOf } from '../ui/screen';
import type { Lobby, Wish } from '../ui/screen';
import type { Host, Visit } from './host';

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
  const lobby: Lobby = {
    games: entries.map(({ game }) => game),
    broken,
    store: host.store,
    settings: () => host.settings,
    refresh: () => {
      screen.look = lookOf(host.settings);
      screen.say(host.takeWarnings(), 'warning');
    },
  };
  const menu = new Menu(screen, lobby);
  for (let wish; (wish = await menu.choose()).kind !== 'quit';) {
    const visit = await visitFor(wish, host, entries).catch((error: Error) => error);
    if (visit instanceof Error) screen.say(visit.message.split('\n'), 'refusal');
    else if ((await visit(screen)) === 'quit' ? !screen.wantsMenu : wish.kind === 'replay') return;
  }
}

/** Rejects if a save will not open, which is no reason to leave the menu. */
async function visitFor(
  wish: Exclude<Wish, { kind: 'quit' }>,
  host: Host,
  entries: readonly Entry[],
): Promise<Visit> {
  if (wish.kind === 'replay') return host.toReplay(wish.file);
  return host.toPlay(entries.find(({ game }) => game === wish.game) ?? wish, wish.save);
}
