import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import {
  BUNDLED_PREFIX,
  declaredNames,
  fullName,
  listingOf,
  usualName,
} from '../engine/define/game';
import type { Game, ListedGame } from '../engine/define/game';
import { GameError, SetupError } from '../engine/errors';
import listing from '../games/listing.json';
import { WEIGHTS_EXTENSION, shippedWeightsOf } from '../learn/files';
import { userFolders } from '../store/folders';
import { namesIn } from '../store/text-file';
import { describeError, shownPath } from '../text/describe-error';
import { didYouMean, listOf, quoted } from '../text/english';
import { bundledGame } from './bundled';
import { CODE_FILE, NEVER_LOADS, countTimers, loadGame } from './loader';

export interface CatalogEntry {
  readonly game: Game;
  /** The absolute path of a user's game. */
  readonly file?: string;
  readonly leavesTimer?: boolean;
}

export interface Catalog {
  readonly entries: CatalogEntry[];
  /** Files in the user's folder that gave no game. Each message names its file. */
  readonly broken: { readonly file: string; readonly message: string }[];
}

/** The game that is played when none is named. */
export const DEFAULT_GAME = `${BUNDLED_PREFIX}thirty-one`;

const EXTENSIONS = ['.ts', '.js', '.mts', '.mjs', '.cts', '.cjs'];
const NOT_A_GAME = /^[._]|\.(d|test|spec)\.\w+$|^node_modules$/i;

/**
 * A game by its id or alias, with or without "bundled:", or by the path of its file. `warn` is told
 * of each file in the games folder that kept the search waiting.
 */
export async function findGame(
  nameOrPath: string,
  warn?: (message: string) => void,
): Promise<CatalogEntry> {
  if (CODE_FILE.test(nameOrPath) || /[\\/]/.test(nameOrPath)) {
    const file = indexOf(resolve(nameOrPath)) ?? resolve(nameOrPath);
    return withTraining({ game: { ...(await loadGame(file)), file }, file });
  }
  const name = nameOrPath.trim().toLowerCase();
  const own = await usersGames();
  const theirs = own.entries.find(({ game }) => declaredNames(game).includes(name));
  const bare = name.startsWith(BUNDLED_PREFIX) ? name.slice(BUNDLED_PREFIX.length) : name;
  const ours = listBundled(own).find((game) => declaredNames(game).includes(bare));
  if (!theirs) refuseBroken(nameOrPath, own, ours);
  const slow = own.broken.filter(({ message }) => message.endsWith(NEVER_LOADS));
  for (const { message } of slow) warn?.(`Skipped ${message}`);
  if (theirs) return theirs;
  if (ours) return entryOf(ours);
  throw unknownGame(nameOrPath, own);
}

/** A bundled or installed game by its full name. That may come from a save, so it is never a path. */
export async function findInstalled(name: string): Promise<CatalogEntry | undefined> {
  const own = await usersGames();
  const ours = listBundled(own).find((game) => fullName(game) === name);
  return ours ? entryOf(ours) : own.entries.find(({ game }) => game.id === name);
}

/** Enough for another thread to load the same game, and none of the user's other files. */
export type GameOrigin = { readonly id: string; readonly file?: string };

export function originOf({ game, file }: CatalogEntry): GameOrigin {
  return { id: game.id, file };
}

export async function gameFrom({ id, file }: GameOrigin): Promise<Game> {
  const game = await (file === undefined ? bundledGame(id) : loadGame(file));
  return (await withTraining({ game, file })).game;
}

/** Where a game's weights are looked for, in order. Training writes to the first. */
export function weightsFilesOf({ game, file }: CatalogEntry): string[] {
  if (file !== undefined) return [file.replace(CODE_FILE, WEIGHTS_EXTENSION)];
  return [join(userFolders().weights, game.id + WEIGHTS_EXTENSION), shippedWeightsOf(game)];
}

/** The learner is loaded only for a game that has weights. */
async function withTraining(entry: CatalogEntry): Promise<CatalogEntry> {
  const files = weightsFilesOf(entry);
  if (!files.some(existsSync)) return entry;
  const { withOpponentFrom } = await import('../learn/opponent');
  return { ...entry, game: withOpponentFrom(files, entry.game) };
}

/** Loads every game: the bundled ones, and then the user's. */
export async function listGames(): Promise<Catalog> {
  const own = await usersGames();
  return { ...own, entries: await loadListed(own) };
}

/** The bundled games, or only the first few, and then the user's. */
export async function loadListed(own: Catalog, most = Infinity): Promise<CatalogEntry[]> {
  return [...(await Promise.all(listBundled(own).slice(0, most).map(entryOf))), ...own.entries];
}

/** The bundled games, and then the user's. No more is loaded. */
export function listAll(own: Catalog): ListedGame[] {
  return [...listBundled(own), ...own.entries.map(({ game }) => listingOf(game))];
}

/** Loads every file in the user's games folder. One that is broken does not stop the rest. */
export async function usersGames(): Promise<Catalog> {
  const { entries, broken }: Catalog = { entries: [], broken: [] };
  for (const file of installedFiles()) {
    try {
      const timers = countTimers();
      const game = await loadGame(file, true);
      demandFreeName(game, file, entries);
      entries.push(await withTraining({ game, file, leavesTimer: countTimers() > timers }));
    } catch (error) {
      broken.push({ file, message: describeError(error, file) });
    }
  }
  return { entries, broken };
}

/** The bundled games as they stand beside the user's. None is loaded. */
function listBundled(own: Catalog): ListedGame[] {
  const taken = own.entries.flatMap(({ game }) => declaredNames(game));
  return listing.map((game) => ({ ...game, bundled: true, isShadowed: taken.includes(game.id) }));
}

async function entryOf({ id, isShadowed }: ListedGame): Promise<CatalogEntry> {
  return withTraining({ game: { ...(await bundledGame(id)), ...(isShadowed && { isShadowed }) } });
}

function demandFreeName(game: Game, file: string, entries: readonly CatalogEntry[]): void {
  const rival = entries.find((entry) => declaredNames(entry.game).includes(game.id));
  if (rival?.file === undefined) return;
  const clash = `The id "${game.id}" belongs to ${shownPath(rival.file)}. Give this game another.`;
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
  const names = namesIn(folder);
  const [index] = EXTENSIONS.flatMap((extension) =>
    names.filter((name) => name.toLowerCase() === `index${extension}`),
  );
  return index && join(folder, index);
}

/** A user's file of this name that no longer loads is reported, and not replaced by our game. */
function refuseBroken(name: string, { broken }: Catalog, ours: ListedGame | undefined): void {
  const stem = join(userFolders().games, name);
  const isMeant = (file: string): boolean =>
    [file.replace(CODE_FILE, ''), join(file, '..')].includes(stem);
  const fault = broken.find(({ file }) => isMeant(file));
  const advice = ours ? `\nFor the bundled ${ours.title}, say ${fullName(ours)}.` : '';
  if (fault) throw new GameError(fault.message + advice);
}

function unknownGame(typed: string, own: Catalog): Error {
  const games = listAll(own);
  const nearby = EXTENSIONS.map((extension) => typed + extension).find(existsSync);
  const hint = nearby
    ? ` For the file here, say ./${nearby}.`
    : didYouMean(typed.toLowerCase(), games.flatMap(declaredNames));
  const ids = listOf(games.map(usualName));
  return new SetupError(`There is no game called ${quoted(typed)}.${hint} The games are ${ids}.`);
}
