import { lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { homedir, userInfo } from 'node:os';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';

/** Where a user's files belong. None of them need exist. */
export interface UserFolders {
  /** Holds settings.json. */
  readonly config: string;
  /** The user's own game files. */
  readonly games: string;
  /** Games in progress. */
  readonly saves: string;
  readonly finished: string;
  /** A file, with a line for each finished game. */
  readonly statistics: string;
  /** A file, with a line for each game in which help was taken. */
  readonly helpLog: string;
  /** The host key, and the invitations to shared tables. */
  readonly hosting: string;
  /** A file, with a line for each game that has been reviewed. */
  readonly reviews: string;
  /** A file, with a line for each answer in a drill. */
  readonly drillLog: string;
  /** The opponents' games from which drills have been taken. */
  readonly drills: string;
  /** A file, with a line for each match that was played from a game file named by its path. */
  readonly gameFiles: string;
  /** The opponents that have been trained for bundled games. */
  readonly weights: string;
  /** Holds what can be made again. */
  readonly cache: string;
}

/** The platform's per-user folders, or folders under CARDTABLE_HOME if that is set. */
export function userFolders(): UserFolders {
  const { config, data, cache } = roots(process.env.CARDTABLE_HOME);
  const at = (name: string): string => join(data, name);
  return {
    config,
    cache,
    games: at('games'),
    saves: at('saves'),
    finished: at('finished'),
    hosting: at('hosting'),
    weights: at('weights'),
    drills: at('drills'),
    statistics: at('statistics.jsonl'),
    helpLog: at('assisted.jsonl'),
    reviews: at('reviews.jsonl'),
    drillLog: at('drills.jsonl'),
    gameFiles: at('game-files.jsonl'),
  };
}

/** Not env-paths, which needs a home folder as it loads, and obeys a relative XDG path. */
function roots(home: string | undefined): { config: string; data: string; cache: string } {
  if (home) return { config: resolve(home), data: resolve(home), cache: resolve(home, 'cache') };
  if (process.platform === 'darwin') {
    const inLibrary = (name: string): string => join(homeFolder(), 'Library', name, 'cardtable');
    const [config, data, cache] = ['Preferences', 'Application Support', 'Caches'].map(inLibrary);
    return { config, data, cache };
  }
  if (process.platform === 'win32') {
    const local = ownFolder('LOCALAPPDATA', 'AppData/Local');
    const config = join(ownFolder('APPDATA', 'AppData/Roaming'), 'Config');
    return { config, data: join(local, 'Data'), cache: join(local, 'Cache') };
  }
  return {
    config: ownFolder('XDG_CONFIG_HOME', '.config'),
    data: ownFolder('XDG_DATA_HOME', '.local/share'),
    cache: ownFolder('XDG_CACHE_HOME', '.cache'),
  };
}

/** A relative path in the variable is ignored, as the XDG specification says. */
function ownFolder(variable: string, belowHome: string): string {
  const given = process.env[variable] ?? '';
  return join(isAbsolute(given) ? given : join(homeFolder(), belowHome), 'cardtable');
}

function homeFolder(): string {
  try {
    return resolve(homedir() || userInfo().homedir);
  } catch (cause) {
    const advice = 'Set CARDTABLE_HOME to a folder for your saves and settings.';
    throw new Error(`You have no home folder. ${advice}`, { cause });
  }
}

/** As many as Linux follows. Past that the links are in a circle, which opening them will say. */
const MOST_LINKS = 40;
/** Where the system lists this process's open files, by number. */
const DESCRIPTOR_FOLDERS = ['/dev/fd', `/proc/${process.pid}/fd`];

/** Where a symbolic link leads, even if nothing is there yet. Any other path is returned as it is. */
export function targetOf(path: string): string {
  let target = path;
  for (let links = 0; links < MOST_LINKS; links++) {
    if (!isLink(target) || isDescriptor(target)) return target;
    const next = readlinkSync(target);
    // Not `resolve`, which would cancel a ".." against a folder that may be a link.
    target = isAbsolute(next) ? next : realpathSync.native(dirname(target)) + sep + next;
  }
  return path;
}

/** The open file that a path such as /dev/stdout or /dev/fd/3 stands for. */
export function descriptorOf(path: string): number | undefined {
  const target = targetOf(path);
  return isDescriptor(target) ? Number(basename(target)) : undefined;
}

/** Whether both exist and are one file or folder, by whatever links or spelling. */
export function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => ifPossible(() => statSync(path, { bigint: true })));
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}

export function isIn(folder: string, file: string): boolean {
  return dirname(resolve(file)) === folder || isSameFile(dirname(file), folder);
}

function isLink(path: string): boolean {
  return ifPossible(() => lstatSync(path))?.isSymbolicLink() ?? false;
}

function isDescriptor(path: string): boolean {
  const isListed = (folder: string): boolean => isSameFile(dirname(path), folder);
  return /^\d+$/.test(basename(path)) && DESCRIPTOR_FOLDERS.some(isListed);
}

/** For work on a file whose failure needs no report, whatever its cause. */
export function ifPossible<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
