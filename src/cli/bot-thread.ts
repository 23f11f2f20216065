import type { Piscina } from 'piscina';
import { isThinker, playerFor } from '../bots/levels';
import { originOf } from '../catalog/catalog';
import type { CatalogEntry } from '../catalog/catalog';
import { countLegal, withFewLegal } from '../engine/view/observation';
import { botPool } from '../room/think';
import type { Request, Think } from '../room/think';
import type { BotTask } from './bot-worker';

/** Runs the bots that search on another thread, so that the screen keeps answering keys. */
export class BotThread {
  private pool: Promise<Piscina<BotTask, unknown>> | undefined = undefined;
  private readonly quick: Think;

  constructor(private readonly entry: CatalogEntry) {
    this.quick = botPool(entry.game);
  }

  readonly think = (async (request: Request) => {
    if ('setup' in request) return this.onThread(request);
    const { level, observation } = request;
    const takesTime = isThinker(playerFor(this.entry.game, level)) && countLegal(observation) > 1;
    if (!takesTime) return this.quick(request);
    return this.onThread({ ...request, observation: withFewLegal(observation) });
  }) as Think;

  private async onThread(request: Request): Promise<unknown> {
    this.pool ??= import('../simulate/threads').then(({ startThreads }) => startThreads('bot', 1));
    return (await this.pool).run({ game: originOf(this.entry), request });
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }
}
