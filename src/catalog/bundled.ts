// The bundled games are loaded on demand, so that starting one does not pay for the others.
import type { Game } from '../engine/define/game';
import { loaders } from '../games/loaders';

/** The id must be in the listing. */
export async function bundledGame(id: string): Promise<Game> {
  return { ...(await loaders[id]()).default, bundled: true };
}

/** What a user's file gets by importing `cardtable`. */
export function bundledLibrary(): Promise<object> {
  return import('../index');
}
