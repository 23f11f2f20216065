import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Game } from '../engine/define/contract';
import { BUNDLED_PREFIX, declaredNames, fullName, namesOf } from '../engine/define/game-names';
import { didYouMean, listOf, quoted } from '../engine/language/english';
import { GameError, SetupError } from '../engine/errors';
import { userFolders } from '../store/folders';
import { namesIn } from '../store/text-file';
import { bundledGame, bundledGames } from './bundled';
import { describeError, shownPath } from './describe-error';
import { countTimers } from './load-guard';
import { CODE_FILE, loadGame } from './loader';

export interface CatalogEntry {
  readonly game: Game;
  /** The absolute path of a user's game. */
  readonly file?: string;
  readonly leavesTimer?: boolean;
}

export interface Catalog {
  /** The bundled games, and then the user's. */
  readonly entries: CatalogEntry[];
  /** Files in the user's folder that gave no game. Each message names its file. */
  readonly broken: { readonly file: string; readonly message: string }[];
}

const EXTENSIONS = ['.ts', '.js', '.mts', '.mjs', '.cts', '.cjs'];
const NOT_A_GAME = /^[._]|\.(d|test|spec)\.\w+$|^node_modules$/i;

/** A game by its id or alias, with or without "bundled:", or by the path of its file. */
export async function findGame(nameOrPath: string): Promise<CatalogEntry> {
  if (CODE_FILE.test(nameOrPath) || /[\\/]/.test(nameOrPath)) {
    const file = indexOf(resolve(nameOrPath)) ?? resolve(nameOrPath);
    return { game: await loadGame(file), file };
  }
  const name = nameOrPath.trim().toLowerCase();
  const reserved =
    (await unrivalled(name)) ?? (await reservedEntries()).find((entry) => answersTo(entry, name));
  if (reserved) return reserved;
  const catalog = await listGames();
  const found = catalog.entries.find((entry) => answersTo(entry, name));
  // A user's game that no longer loads is reported, not replaced by ours of that name.
  const fault = found?.file ? undefined : faultOf(nameOrPath, catalog);
  const advice = found ? `\nFor the bundled ${found.game.title}, say ${fullName(found.game)}.` : '';
  if (fault) throw new GameError(fault + advice);
  if (found) return found;
  throw unknownGame(nameOrPath, catalog);
}

/** A bundled or installed game by its full name. That may come from a save, so it is never a path. */
export async function findInstalled(name: string): Promise<CatalogEntry | undefined> {
  const isNamed = ({ game }: CatalogEntry): boolean => fullName(game) === name;
  const bundled = await unrivalled(name);
  return bundled && isNamed(bundled) ? bundled : (await listGames()).entries.find(isNamed);
}

/** Loads every file in the user's games folder. One that is broken does not stop the rest. */
export async function listGames(): Promise<Catalog> {
  const own: CatalogEntry[] = [];
  const broken: Catalog['broken'] = [];
  for (const file of installedFiles()) {
    try {
      const timers = countTimers();
      const game = await loadGame(file, true);
      demandFreeName(game, file, [...(await reservedEntries()), ...own]);
      own.push({ game, file, leavesTimer: countTimers() > timers });
    } catch (error) {
      broken.push({ file, message: describeError(error, file) });
    }
  }
  const bundled = (await bundledGames()).map((game) => ({ game: yieldingTo(own, game) }));
  return { entries: [...bundled, ...own], broken };
}

/** The bundled game with this id, if no user's game can have it too. No other game is loaded. */
async function unrivalled(name: string): Promise<CatalogEntry | undefined> {
  const game = await bundledGame(name.replace(new RegExp(`^${BUNDLED_PREFIX}`), ''));
  return game && (!game.addedLater || installedFiles().length === 0) ? { game } : undefined;
}

/** The bundled games whose names no user's game can take. */
async function reservedEntries(): Promise<CatalogEntry[]> {
  return (await bundledGames()).flatMap((game) => (game.addedLater ? [] : { game }));
}

function yieldingTo(own: readonly CatalogEntry[], game: Game): Game {
  const taken = own.flatMap((entry) => declaredNames(entry.game));
  const takenNames = declaredNames(game).filter((name) => taken.includes(name));
  return game.addedLater && takenNames.length > 0 ? { ...game, takenNames } : game;
}

function answersTo({ game, file }: CatalogEntry, name: string): boolean {
  const prefixed = file ? [] : declaredNames(game).map((each) => BUNDLED_PREFIX + each);
  return [...namesOf(game), ...prefixed].includes(name);
}

function demandFreeName(game: Game, file: string, entries: readonly CatalogEntry[]): void {
  const rival = entries.find((entry) => answersTo(entry, game.id));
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

/** What is wrong with the file of this name in the games folder, if it is broken. */
function faultOf(name: string, { broken }: Catalog): string | undefined {
  const stem = join(userFolders().games, name);
  const isMeant = (file: string): boolean =>
    [file.replace(CODE_FILE, ''), join(file, '..')].includes(stem);
  return broken.find(({ file }) => isMeant(file))?.message;
}

function unknownGame(typed: string, { entries }: Catalog): Error {
  const nearby = EXTENSIONS.map((extension) => typed + extension).find(existsSync);
  const names = entries.flatMap(({ game }) => namesOf(game));
  const hint = nearby
    ? ` For the file here, say ./${nearby}.`
    : didYouMean(typed.toLowerCase(), names);
  const ids = listOf(entries.map(({ game }) => namesOf(game)[0]));
  return new SetupError(`There is no game called ${quoted(typed)}.${hint} The games are ${ids}.`);
}
