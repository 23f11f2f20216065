import { availableParallelism } from 'node:os';
import { MessageChannel, receiveMessageOnPort } from 'node:worker_threads';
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
    const priceShare = async (_: unknown, thread: number): Promise<void> => {
      const { port1: heard, port2: port } = new MessageChannel();
      heard.on('message', onPrice);
      await pool.run({ ...shared, thread, port }, { transferList: [port], signal: stop });
      // The task's end may be heard of before its last prices.
      for (let last; (last = receiveMessageOnPort(heard));) onPrice(last.message);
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
