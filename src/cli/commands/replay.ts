import type { LookFlags } from '../flags';
import { Host } from '../app';

export async function runReplay(file: string, flags: LookFlags & { game?: string }): Promise<void> {
  const host = new Host(flags);
  await host.receive(await host.toReplay(file, flags.game));
}
