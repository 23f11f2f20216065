import type { Piscina } from 'piscina';
import { botPool } from '../bots/bot';
import type { Think } from '../bots/bot';
import { isThinker, playerFor } from '../bots/levels';
import { originOf } from '../catalog/catalog';
import type { CatalogEntry } from '../catalog/catalog';
import { countLegal, withFewLegal } from '../engine/view/observation';
import type { BotTask } from './bot-worker';

/** Runs the bots that search on another thread, so that the screen keeps answering keys. */
export class BotThread {
  private pool: Promise<Piscina<BotTask, string>> | undefined = undefined;
  private readonly quick: Think;

  constructor(private readonly entry: CatalogEntry) {
    this.quick = botPool(entry.game);
  }

  readonly think: Think = async (request) => {
    if ('setup' in request) return this.onThread(request);
    const { level, observation } = request;
    const takesTime = isThinker(playerFor(this.entry.game, level)) && countLegal(observation) > 1;
    if (!takesTime) return this.quick(request);
    return this.onThread({ ...request, observation: withFewLegal(observation) });
  };

  private async onThread(request: BotTask['request']): Promise<string> {
    this.pool ??= import('../simulate/threads').then(({ startThreads }) => startThreads('bot', 1));
    return (await this.pool).run({ game: originOf(this.entry), request });
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }
}
