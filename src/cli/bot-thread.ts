import { extname, join } from 'node:path';
import type { Piscina } from 'piscina';
import { fullName } from '../engine/define/game-names';
import { countLegal, withFewLegal } from '../engine/view/legal-list';
import { isThinker, playerFor } from '../bots/levels';
import { botPool } from '../bots/bot-pool';
import type { Think } from '../bots/bot-pool';
import type { CatalogEntry } from '../catalog/catalog';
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
    const { game, file } = this.entry;
    this.pool ??= startPool();
    return (await this.pool).run({ game: file ?? fullName(game), request });
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }
}

async function startPool(): Promise<Piscina<BotTask, string>> {
  const { Piscina } = await import('piscina');
  const filename = join(__dirname, `bot-worker${extname(__filename)}`);
  return new Piscina({ filename, minThreads: 1, maxThreads: 1, recordTiming: false });
}
