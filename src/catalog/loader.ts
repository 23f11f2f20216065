import { readFileSync, statSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Game } from '../engine/define/game';
import { GameError, SetupError } from '../engine/errors';
import { userFolders } from '../store/folders';
import { describeError, shownPath } from '../text/describe-error';
import { didYouMean } from '../text/english';
import { bundledLibrary } from './bundled';
import { PATIENCE_SECONDS, breakLoops, startWatching } from './loop-watch';

export const CODE_FILE = /\.[cm]?[jt]s$/i;

/**
 * Runs a user's TypeScript or JavaScript file, and returns its exports. In it `cardtable` is this
 * very program, so nothing need be installed beside it. A failure names the file and the line.
 * A file that `isTimed` may keep us waiting for only a few seconds.
 */
export async function loadModule(path: string, isTimed = false): Promise<Record<string, unknown>> {
  const file = resolve(path);
  const evaluate = await evaluatorOf(sourceOf(file), file);
  const cache = join(userFolders().cache, 'compiled');
  const load = (): ReturnType<typeof evaluate> =>
    evaluate(cache).catch((error: NodeJS.ErrnoException) => {
      const isOfCache = error?.syscall !== undefined && (error.path ?? cache).startsWith(cache);
      if (!isOfCache) throw error;
      return evaluate(false);
    });
  try {
    return await guardLoading(load, isTimed);
  } catch (error) {
    throw new GameError(describeError(error, file));
  }
}

/** The game that a file exports as its default. */
export async function loadGame(path: string, isTimed = false): Promise<Game> {
  const exported = await loadModule(path, isTimed);
  const game = [exported.default, exported].find(isGame);
  // Even one that was made from a bundled game is the user's.
  if (game) return game.bundled ? { ...game, bundled: false } : game;
  const fault = 'default' in exported ? 'The default export is no game' : 'No game is exported';
  const remedy = 'End the file with: export default defineGame(table, { ... });';
  throw new GameError(`${shownPath(resolve(path))}: ${fault}. ${remedy}`);
}

function isGame(value: unknown): value is Game {
  const { definition, layout } = Object(value) as Partial<Game>;
  return definition !== undefined && layout !== undefined;
}

function sourceOf(file: string): string {
  const shown = shownPath(file);
  try {
    if (CODE_FILE.test(file) && statSync(file).isFile()) return readFileSync(file, 'utf8');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') throw new SetupError(`There is no file ${shown}.`);
    throw new Error(`${shown}: The file cannot be read (${code}).`, { cause: error });
  }
  throw new SetupError(`${shown} is not a .ts or .js file.`);
}

/** Our own modules are loaded first, so that their time is not counted against the file. */
async function evaluatorOf(
  source: string,
  filename: string,
): Promise<(fsCache: string | false) => Promise<Record<string, unknown>>> {
  const { createJiti } = await import('jiti');
  const virtualModules = { cardtable: strictly(await bundledLibrary()) };
  const options = { virtualModules, moduleCache: false, interopDefault: false };
  // Left to itself, jiti gives plain JavaScript to Node, which knows nothing of `cardtable`.
  const how = { filename, ext: extname(filename).toLowerCase(), async: true, forceTranspile: true };
  return async (fsCache) =>
    Object(await createJiti(filename, { ...options, fsCache }).evalModule(source, how));
}

/** Nothing checks the file's types, so a misspelt import would otherwise be a silent `undefined`. */
function strictly(exports: object): object {
  const probes = ['then', 'default', 'toJSON'];
  const get = (plain: object, name: string | symbol): unknown => {
    if (typeof name === 'symbol' || name in plain || probes.includes(name)) {
      return Reflect.get(plain, name);
    }
    throw new GameError(`cardtable exports no "${name}".${didYouMean(name, Object.keys(exports))}`);
  };
  // Only a miss reaches the prototype, so real names cost nothing.
  return Object.setPrototypeOf({ ...exports, __esModule: true }, new Proxy({}, { get }));
}

/** Taken once, since two files may be loading at a time. */
const { exit } = process;
export const NEVER_LOADS = 'The file never finishes loading.';

/**
 * Runs a user's file without letting it end the program or hold it up for ever. Unless it
 * `isTimed`, it may loop until Ctrl-C, and wait for as long as anything could still wake it.
 */
async function guardLoading<Result>(
  load: () => Promise<Result>,
  isTimed: boolean,
): Promise<Result> {
  await startWatching();
  let fail: (error: unknown) => void = () => {};
  const failure = new Promise<never>((_, reject) => (fail = reject));
  const giveUp = (): void => fail(new Error(NEVER_LOADS));
  process.exit = () => {
    throw new Error('The file calls process.exit() as it loads.');
  };
  process.on('beforeExit', giveUp).on('unhandledRejection', fail);
  const stopTiming = isTimed ? limitTime(fail) : undefined;
  try {
    // On a stack of its own, since all of that is lost if a loop is broken off.
    const loading = Promise.resolve().then(load);
    // A turn more, in which a promise that the file left rejected comes to light.
    return await Promise.race([loading.then((result) => nextTurn(result)), failure]);
  } finally {
    process.exit = exit;
    process.off('beforeExit', giveUp).off('unhandledRejection', fail);
    stopTiming?.();
  }
}

/** Limits both looping and waiting. Returns what undoes this. */
function limitTime(fail: (error: Error) => void): () => void {
  const stopBreaking = breakLoops({ applies: () => true, message: NEVER_LOADS, onBroken: fail });
  const giveUp = (): void => fail(new Error(NEVER_LOADS));
  let timer: NodeJS.Timeout | undefined;
  // Compiling does not yield, so a turn later it is over, and only waiting is timed.
  const start = setImmediate(() => (timer = setTimeout(giveUp, PATIENCE_SECONDS * 1000).unref()));
  return () => {
    stopBreaking();
    clearImmediate(start);
    clearTimeout(timer);
  };
}

export function countTimers(): number {
  return process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
}
