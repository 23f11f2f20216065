import { join, resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where a user's files belong. None of them need exist. */
export interface UserFolders {
  /** Holds settings.json. */
  readonly config: string;
  /** The user's own game files. */
  readonly games: string;
  /** Games in progress. */
  readonly saves: string;
  readonly finished: string;
  /** The one file here: a line for each finished game. */
  readonly statistics: string;
  /** Holds what can be made again. */
  readonly cache: string;
}

/** The platform's per-user folders, or folders under CARDTABLE_HOME if that is set. */
export function userFolders(): UserFolders {
  const { config, data, cache } = roots(process.env.CARDTABLE_HOME);
  const [games, saves, finished] = ['games', 'saves', 'finished'].map((name) => join(data, name));
  return { config, games, saves, finished, statistics: join(data, 'statistics.jsonl'), cache };
}

function roots(home: string | undefined): { config: string; data: string; cache: string } {
  if (!home) return envPaths('cardtable', { suffix: '' });
  return { config: resolve(home), data: resolve(home), cache: resolve(home, 'cache') };
}
