import { setFlagsFromString } from 'node:v8';
import { MessageChannel } from 'node:worker_threads';
import clamp from 'lodash/clamp';
import type { Piscina } from 'piscina';
import { Rows } from './batches';
import type { Batch } from './batches';
import type { SimulationPlan } from './plan';
import { answerOn } from './programs';
import type { Answerer } from './programs';
import { Tally } from './tally';
import type { Results } from './tally';
import { ThreadStatuses, Watchdog } from './thread-status';
import { startThreads } from './threads';
import type { BatchReply, Task } from './worker';

/** Long enough that messages cost nothing, and short enough that threads finish together. */
const MILLISECONDS_PER_BATCH = 50;
const LARGEST_BATCH = 4096;
/** Results are taken in order, so some must wait while an earlier batch is played. */
const BATCHES_AHEAD_PER_THREAD = 4;
/** How long a move in progress may delay a stop. */
const GRACE_MILLISECONDS = 1000;

export interface SimulationResults extends Results {
  /** Spent playing, without the start-up. */
  readonly seconds: number;
  readonly threads: number;
  readonly interrupted: boolean;
}

/** A game that could not be played to its end. */
export class GameFailure extends Error {
  constructor(
    readonly index: number,
    message: string,
  ) {
    super(message);
  }
}

/** Hears of every finished game, in order. The row is reused. */
type GameListener = (index: number, row: Rows) => void;

/** Shares a plan's games among threads, and adds up what they send back. */
export class Simulator {
  private readonly workers: WorkerPool;
  private readonly tally: Tally;
  private readonly waiting: { batch: Batch; reply: Promise<BatchReply> }[] = [];
  /** Used again, since the collector is slow to free memory outside its heap. */
  private readonly spareCells: Rows['cells'][] = [];
  private handedOut = 0;
  private batchSize = 1;
  private interrupted = false;
  private failure: GameFailure | undefined = undefined;

  constructor(
    private readonly plan: SimulationPlan,
    threads: number,
    private readonly onGame?: GameListener,
    /** Needed if any of the bots is a program. */
    private readonly answer?: Answerer,
  ) {
    this.workers = new WorkerPool(plan, Math.min(threads, plan.games), answer);
    this.tally = new Tally(plan);
  }

  /** From 0 to 1. An endless game counts by its rounds, since one may be the whole run. */
  get progress(): number {
    const { games, endless, setup } = this.plan;
    if (!endless || setup.rounds === undefined) return this.tally.games / games;
    return (
      this.workers.statuses.all.reduce((sum, status) => sum + status.rounds, 0) /
      games /
      setup.rounds
    );
  }

  /** Throws a `GameFailure` for the first game that goes wrong. */
  async run(): Promise<SimulationResults> {
    const { workers, tally } = this;
    const { budget, timeout } = this.plan;
    const allowed = this.answer ? timeout : 0;
    const watchdog = new Watchdog(workers.statuses, budget, this.abandon.bind(this), allowed);
    let started: number | undefined;
    try {
      await workers.start();
      started = performance.now();
      while (await this.collectBatch());
    } catch (error) {
      if (this.failure !== undefined || !this.interrupted) throw this.failure ?? error;
    } finally {
      watchdog.stop();
      void workers.stop();
    }
    const seconds = started === undefined ? 0 : (performance.now() - started) / 1000;
    const interrupted = tally.games < this.plan.games;
    return { ...tally.results(), seconds, threads: workers.size, interrupted };
  }

  /** Makes `run` return early, with the games up to the first that is unfinished. */
  interrupt(): void {
    this.interrupted = true;
    this.workers.statuses.stop();
    setTimeout(() => void this.workers.stop(), GRACE_MILLISECONDS).unref();
  }

  private abandon(index: number, why: string): void {
    this.failure ??= new GameFailure(index, why);
    void this.workers.stop();
  }

  /** Returns whether there may be another. */
  private async collectBatch(): Promise<boolean> {
    this.handOut();
    const next = this.waiting.shift();
    if (next === undefined) return false;
    const { first, count, cells } = next.batch;
    const reply = await next.reply.catch((error) => this.threadLost(next.batch, error));
    const rows = new Rows(this.plan, cells);
    for (let row = 0; row < reply.finished; row++) {
      this.tally.addGame(rows.seek(row));
      this.onGame?.(first + row, rows);
    }
    // Ctrl-C kills the programs, which is no fault of theirs.
    if (reply.fault !== undefined && !this.interrupted)
      throw new GameFailure(first + reply.finished, reply.fault);
    if (reply.finished < count && this.plan.endless)
      this.tally.addRounds(rows.seek(reply.finished));
    this.spareCells.push(cells);
    const fitting = Math.floor((count * MILLISECONDS_PER_BATCH) / reply.milliseconds);
    this.batchSize = clamp(fitting, 1, Math.min(count * 8, LARGEST_BATCH));
    return reply.finished === count;
  }

  private handOut(): void {
    const { workers, plan, waiting } = this;
    const isRoom = (): boolean => waiting.length < workers.size * BATCHES_AHEAD_PER_THREAD;
    while (!this.interrupted && this.handedOut < plan.games && isRoom()) {
      const fairShare = Math.ceil((plan.games - this.handedOut) / workers.size);
      const cells = this.spareCells.pop() ?? new Rows(plan, LARGEST_BATCH).cells;
      const batch = { first: this.handedOut, count: Math.min(this.batchSize, fairShare), cells };
      const reply = workers.play(batch);
      // Its failure is heard when its turn comes, or never if the run ends first.
      reply.catch(() => {});
      waiting.push({ batch, reply });
      this.handedOut += batch.count;
    }
  }

  private threadLost({ first, count }: Batch, error: Error): never {
    const inPlay = this.workers.statuses.all.map((status) => status.game ?? -1);
    const index = inPlay.find((game) => game >= first && game < first + count) ?? first;
    throw new GameFailure(index, `Its thread ended: ${error.message}.`);
  }
}

/** Play makes little that lasts, so a small nursery costs no speed and keeps memory flat. */
const NURSERY_MEGABYTES = 8;

/** Lets the compiler fold a whole move into one function. Rules are many small ones. */
const MORE_INLINING = [
  '--max-inlined-bytecode-size-cumulative=3000',
  '--min-inlining-frequency=0.05',
];

/** The threads that play one plan. */
class WorkerPool {
  readonly statuses: ThreadStatuses;
  private readonly pool: Piscina<Task, BatchReply>;

  constructor(
    private readonly plan: SimulationPlan,
    readonly size: number,
    private readonly answer: Answerer | undefined,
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
    const task = { ...batch, plan: this.plan, memory: this.statuses.memory };
    if (this.answer === undefined) return this.pool.run(task);
    const { port1: here, port2: port } = new MessageChannel();
    answerOn(here, this.answer);
    return this.pool.run({ ...task, port }, { transferList: [port] }).finally(() => here.close());
  }

  stop(): Promise<void> {
    return this.pool.destroy();
  }
}
