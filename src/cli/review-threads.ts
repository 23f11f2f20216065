import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { extname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { CatalogEntry } from '../catalog/catalog';
import { fullName } from '../engine/define/game-names';
import type { Pricer } from '../review/review';
import type { ReviewTask } from './review-worker';

const MOST_THREADS = 8;

/** Prices on every core, so that the screen keeps answering keys. */
export function threadedPricer({ game, file }: CatalogEntry): Pricer {
  return async (review, onPrice, stop) => {
    const { setup, match } = review.recorded;
    const threads = Math.min(availableParallelism(), MOST_THREADS);
    const task = { game: file ?? fullName(game), setup, names: match.names, played: review.played };
    const workers = Array.from({ length: threads }, (_, thread) =>
      start({ ...task, thread, threads }),
    );
    const endAll = (): void => workers.forEach((worker) => void worker.terminate());
    stop?.addEventListener('abort', endAll);
    for (const worker of workers) worker.on('message', onPrice);
    await Promise.all(workers.map((worker) => once(worker, 'exit'))).finally(endAll);
  };
}

function start(workerData: ReviewTask): Worker {
  return new Worker(join(__dirname, `review-worker${extname(__filename)}`), { workerData });
}
