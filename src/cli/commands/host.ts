import { findGame } from '../../catalog/catalog';
import { App } from '../app';
import type { PlayFlags } from '../flags';
import { runAtFront } from '../fronts';
import { hosting } from '../hosting/hosting';

/** Friends' games are worth keeping even when the host's own input is a pipe. */
export async function runHost(name: string, flags: PlayFlags): Promise<void> {
  const app = new App(flags, { alwaysSaves: true });
  await runAtFront(app, await hosting(app, await findGame(name, app.warn)));
}
