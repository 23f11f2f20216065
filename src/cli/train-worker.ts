import { workerData } from 'node:worker_threads';
import { gameFrom } from '../catalog/catalog';
import type { GameOrigin } from '../catalog/catalog';
import type { SharedMemory } from '../learn/network';
import type { Syllabus } from '../learn/training/rounds';
import { Training } from '../learn/training/shared';
import { workerFor } from '../learn/training/trainer';
import type { Reply, Task } from '../learn/training/trainer';

/** What each thread of a training run is started with. */
export interface TrainingThread {
  readonly origin: GameOrigin;
  readonly syllabus: Syllabus;
  readonly threads: number;
  readonly memory: SharedMemory;
}

let work: ((task: Task) => Reply) | undefined;

export default async function run(task: Task): Promise<Reply> {
  const { origin, syllabus, threads, memory } = workerData as TrainingThread;
  work ??= workerFor(await gameFrom(origin), syllabus, new Training(threads, memory));
  return work(task);
}
