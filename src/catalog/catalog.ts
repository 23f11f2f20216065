import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Game } from '../engine/define/contract';
import { didYouMean, listOf, quoted } from '../engine/language/english';
import { GameError, SetupError } from '../engine/errors';
import { games } from '../games';
import { userFolders } from '../store/folders';
import { namesIn } from '../store/text-file';
import { describeError, shownPath } from './describe-error';
import { CODE_FILE, loadGame } from './loader';

export interface CatalogEntry {
  readonly game: Game;
  /** The absolute path of a user's game. */
  readonly file?: string;
}

interface Catalog {
  /** The bundled games, and then the user's. */
  readonly entries: CatalogEntry[];
  /** Files in the user's folder that gave no game. Each message names its file. */
  readonly broken: { readonly file: string; readonly message: string }[];
}

const EXTENSIONS = ['.ts', '.js', '.mts', '.mjs', '.cts', '.cjs'];
const NOT_A_GAME = /^[._]|\.(d|test|spec)\.\w+$|^node_modules$/;

/** A game by its id or alias, or by the path of its file. */
export async function findGame(nameOrPath: string): Promise<CatalogEntry> {
  if (CODE_FILE.test(nameOrPath) || /[\\/]/.test(nameOrPath)) {
    const file = indexOf(resolve(nameOrPath)) ?? resolve(nameOrPath);
    return { game: await loadGame(file), file };
  }
  const name = nameOrPath.trim().toLowerCase();
  const isNamed = ({ game }: CatalogEntry): boolean => namesOf(game).includes(name);
  const bundled = bundledEntries().find(isNamed);
  if (bundled) return bundled;
  const catalog = await listGames();
  const installed = catalog.entries.find(isNamed);
  if (installed) return installed;
  throw unknownGame(nameOrPath, catalog);
}

/** A bundled or installed game by its id. The id may come from a save, so it is never a path. */
export async function findInstalled(id: string): Promise<CatalogEntry | undefined> {
  const hasId = ({ game }: CatalogEntry): boolean => game.id === id;
  return bundledEntries().find(hasId) ?? (await listGames()).entries.find(hasId);
}

/** Loads every file in the user's games folder. One that is broken does not stop the rest. */
export async function listGames(): Promise<Catalog> {
  const catalog: Catalog = { entries: bundledEntries(), broken: [] };
  for (const file of installedFiles()) {
    try {
      const game = await loadGame(file);
      demandFreeName(game, file, catalog.entries);
      catalog.entries.push({ game, file });
    } catch (error) {
      catalog.broken.push({ file, message: describeError(error, file) });
    }
  }
  return catalog;
}

function bundledEntries(): CatalogEntry[] {
  return Object.values(games).map((game) => ({ game }));
}

function namesOf(game: Game): string[] {
  return [game.id, ...game.aliases].map((name) => name.toLowerCase());
}

function demandFreeName(game: Game, file: string, entries: readonly CatalogEntry[]): void {
  const rival = entries.find((entry) => namesOf(entry.game).includes(game.id));
  if (!rival) return;
  const owner = rival.file ? shownPath(rival.file) : `the bundled ${rival.game.title}`;
  const clash = `The id "${game.id}" belongs to ${owner}. Give this game another.`;
  throw new GameError(`${shownPath(file)}: ${clash}`);
}

/** Each file in the games folder, and the index file of each folder in it. */
function installedFiles(): string[] {
  const folder = userFolders().games;
  return namesIn(folder)
    .sort()
    .filter((name) => !NOT_A_GAME.test(name))
    .map((name) => join(folder, name))
    .flatMap((path) => indexOf(path) ?? (CODE_FILE.test(path) ? path : []));
}

function indexOf(folder: string): string | undefined {
  return EXTENSIONS.map((extension) => join(folder, `index${extension}`)).find(existsSync);
}

function unknownGame(typed: string, { entries, broken }: Catalog): Error {
  const stem = join(userFolders().games, typed);
  const meant = broken.find(({ file }) =>
    [file.replace(CODE_FILE, ''), join(file, '..')].includes(stem),
  );
  if (meant) return new GameError(meant.message);
  const nearby = EXTENSIONS.map((extension) => typed + extension).find(existsSync);
  const names = entries.flatMap(({ game }) => namesOf(game));
  const hint = nearby
    ? ` For the file here, say ./${nearby}.`
    : didYouMean(typed.toLowerCase(), names);
  const ids = listOf(entries.map(({ game }) => game.id));
  return new SetupError(`There is no game called ${quoted(typed)}.${hint} The games are ${ids}.`);
}
