import { DEFAULT_GAME, findGame } from '../../catalog/catalog';
import { playingDaily } from '../activities';
import { App } from '../app';
import type { PlayFlags } from '../flags';
import { runAtFront } from '../fronts';

export async function runDaily(name: string | undefined, flags: PlayFlags): Promise<void> {
  const app = new App(flags);
  await runAtFront(app, playingDaily(app, await findGame(name ?? DEFAULT_GAME, app.warn)));
}
