// The bundled games are loaded on demand, so that starting one does not pay for the others.
import type { Game } from '../engine/define/contract';
import { marked } from '../games/first-release';

export async function bundledGames(): Promise<Game[]> {
  return Object.values((await import('../games')).games);
}

/** The bundled game with this id, which is also the name of its folder. */
export async function bundledGame(id: string): Promise<Game | undefined> {
  if (!/^[a-z-]+$/.test(id)) return undefined;
  try {
    return marked((await import(`../games/${id}/index.ts`)).default);
  } catch {
    // There is no such folder. Any other fault comes up again when all are loaded.
    return undefined;
  }
}

/** What a user's file gets by importing `cardtable`. */
export function bundledLibrary(): Promise<object> {
  return import('../index');
}
