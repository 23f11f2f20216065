import { lookingBack } from '../activities';
import type { LookFlags } from '../flags';
import { App } from '../app';
import { runAtFront } from '../fronts';

export async function runReplay(file: string, flags: LookFlags & { game?: string }): Promise<void> {
  const app = new App(flags);
  await runAtFront(app, await lookingBack(app, 'replay', file, flags.game));
}
