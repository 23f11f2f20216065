import { findGame } from '../../catalog/catalog';
import { DEFAULT_GAME } from '../../games/first-release';
import { playingDaily } from '../activities';
import { App } from '../app';
import type { PlayFlags } from '../flags';
import { runAtFront } from '../fronts';

export async function runDaily(name: string | undefined, flags: PlayFlags): Promise<void> {
  const app = new App(flags);
  await runAtFront(app, playingDaily(app, await findGame(name ?? DEFAULT_GAME)));
}
