import { setFlagsFromString } from 'node:v8';
import type { Piscina } from 'piscina';
import type { Batch } from './batches';
import { ThreadStatuses } from './thread-status';
import type { SimulationPlan } from './plan';
import { Rows } from './rows';
import { startThreads } from './threads';
import type { BatchReply, Task } from './worker';

/** Play makes little that lasts, so a small nursery costs no speed and keeps memory flat. */
const NURSERY_MEGABYTES = 8;

/** Lets the compiler fold a whole move into one function. Rules are many small ones. */
const MORE_INLINING = [
  '--max-inlined-bytecode-size-cumulative=3000',
  '--min-inlining-frequency=0.05',
];

/** The threads that play one plan. */
export class WorkerPool {
  readonly statuses: ThreadStatuses;
  private readonly pool: Piscina<Task, BatchReply>;

  constructor(
    private readonly plan: SimulationPlan,
    readonly size: number,
  ) {
    this.statuses = ThreadStatuses.for(size);
    const resourceLimits = { maxYoungGenerationSizeMb: NURSERY_MEGABYTES };
    this.pool = startThreads('simulation', size, { resourceLimits });
  }

  /** Waits for every thread to load the game and the bots. */
  async start(): Promise<void> {
    const nothing = { first: 0, count: 0, cells: new Rows(this.plan, 0).cells };
    await Promise.all(this.statuses.all.map(() => this.play(nothing)));
    // Only now, since a thread started under new flags cannot use Node's precompiled code.
    for (const flag of MORE_INLINING) setFlagsFromString(flag);
  }

  play(batch: Batch): Promise<BatchReply> {
    return this.pool.run({ ...batch, plan: this.plan, memory: this.statuses.memory });
  }

  stop(): Promise<void> {
    return this.pool.destroy();
  }
}
