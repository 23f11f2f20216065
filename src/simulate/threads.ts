import { join } from 'node:path';
import { Piscina } from 'piscina';

type PoolOptions = Pick<
  NonNullable<ConstructorParameters<typeof Piscina>[0]>,
  'resourceLimits' | 'workerData'
>;

/** Starts threads that each run the default export of one of the workers' bundles. */
export function startThreads<Task, Reply>(
  worker: 'bot' | 'review' | 'simulation' | 'train',
  size: number,
  options: PoolOptions = {},
): Piscina<Task, Reply> {
  const filename = join(__dirname, `${worker}-worker.js`);
  const threads = { minThreads: size, maxThreads: size };
  const pool = new Piscina<Task, Reply>({ filename, ...threads, recordTiming: false, ...options });
  // The task that was running is told of the same error.
  return pool.on('error', () => {});
}
