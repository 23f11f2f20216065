import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { MessageChannel } from 'node:worker_threads';
import { originOf } from '../catalog/catalog';
import type { CatalogEntry } from '../catalog/catalog';
import type { Pricer } from '../review/review';
import type { ReviewTask } from './review-worker';

const MOST_THREADS = 8;

/** Prices on every core, so that the screen keeps answering keys. */
export function threadedPricer(entry: CatalogEntry): Pricer {
  return async ({ recorded: { setup, match }, played }, onPrice, stop) => {
    const threads = Math.min(availableParallelism(), MOST_THREADS);
    const { startThreads } = await import('../simulate/threads');
    const pool = startThreads<ReviewTask, void>('review', threads);
    const shared = { game: originOf(entry), setup, names: match.names, played, threads };
    const priceShare = (_: unknown, thread: number): Promise<unknown> => {
      const { port1: heard, port2: port } = new MessageChannel();
      heard.on('message', onPrice);
      const running = pool.run({ ...shared, thread, port }, { transferList: [port], signal: stop });
      return Promise.all([running, once(heard, 'close')]).finally(() => heard.close());
    };
    try {
      await Promise.all(Array.from({ length: threads }, priceShare));
    } catch (error) {
      if (!stop?.aborted) throw error;
    } finally {
      await pool.destroy();
    }
  };
}
