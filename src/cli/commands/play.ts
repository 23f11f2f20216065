import type { Command } from 'commander';
import { DEFAULT_GAME, findGame } from '../../catalog/catalog';
import type { CatalogEntry } from '../../catalog/catalog';
import { SetupError } from '../../engine/errors';
import { SavedGame, saveExists } from '../../store/read-save';
import { didYouMean } from '../../text/english';
import { playing, playingDaily } from '../activities';
import { App } from '../app';
import type { PlayFlags } from '../flags';
import { runAtFront } from '../fronts';

export async function runPlay(
  name: string | undefined,
  flags: PlayFlags,
  command: Command,
): Promise<void> {
  const app = new App(flags);
  if (name === undefined && app.isFullScreen && !setsUpAMatch(flags)) {
    return (await import('../full-screen')).runMenu(app);
  }
  const entry = name === undefined ? await impliedGame(app) : await namedGame(app, name, command);
  await runAtFront(app, playing(app, entry));
}

/** These flags mean something for only one game, so with them there is no menu. */
function setsUpAMatch({ deck, board, players, rule, save, with: others }: PlayFlags): boolean {
  return [deck, board, players, rule, save, others].some((flag) => flag !== undefined);
}

/** The game in the file given to `--save`, or else the default. */
async function impliedGame(app: App): Promise<CatalogEntry> {
  const { save } = app.flags;
  const saved = save !== undefined && saveExists(save) && new SavedGame(save);
  return (saved && (await app.gameOf(saved.header))) || findGame(DEFAULT_GAME, app.warn);
}

/** A word that is no game may be a mistyped subcommand. */
async function namedGame(app: App, name: string, { parent }: Command): Promise<CatalogEntry> {
  try {
    return await findGame(name, app.warn);
  } catch (error) {
    const subcommands = parent?.commands.map((each) => each.name()) ?? [];
    const advice = didYouMean(name, subcommands);
    if (!(error instanceof SetupError) || error.message.includes('Did you mean')) throw error;
    throw new SetupError(error.message + advice);
  }
}

export async function runDaily(name: string | undefined, flags: PlayFlags): Promise<void> {
  const app = new App(flags);
  await runAtFront(app, playingDaily(app, await findGame(name ?? DEFAULT_GAME, app.warn)));
}

/** The answers are worth keeping even when they come by a pipe. */
export async function runDrill(name: string | undefined, flags: PlayFlags): Promise<void> {
  const { drilling } = await import('../drilling');
  const app = new App(flags, { alwaysSaves: true });
  await runAtFront(app, drilling(app, name === undefined ? name : await findGame(name, app.warn)));
}

/** Friends' games are worth keeping even when the host's own input is a pipe. */
export async function runHost(name: string, flags: PlayFlags): Promise<void> {
  const { hosting } = await import('../hosting/hosting');
  const app = new App(flags, { alwaysSaves: true });
  await runAtFront(app, await hosting(app, await findGame(name, app.warn)));
}
