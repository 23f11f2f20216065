// The entry point of each simulation thread.
import { Console } from 'node:console';
import { writeSync } from 'node:fs';
import { Writable } from 'node:stream';
import type { MessagePort } from 'node:worker_threads';
import { gameFrom } from '../catalog/catalog';
import { describeError } from '../text/describe-error';
import { printable } from '../text/printable';
import { BatchPlayer } from './batches';
import type { Batch } from './batches';
import { commandOf, isModule } from './bot-list';
import { BotFault, driverFor, entrantFor } from './drivers';
import type { SimulationPlan } from './plan';
import { programEntrant } from './programs';
import { ThreadStatuses } from './thread-status';

export interface Task extends Batch {
  readonly plan: SimulationPlan;
  readonly memory: SharedArrayBuffer;
  /** Where programs are asked for their moves, if any play. */
  readonly port?: MessagePort;
}

export interface BatchReply {
  readonly finished: number;
  readonly milliseconds: number;
  /** What went wrong in the game after the last that finished. */
  readonly fault: string | undefined;
}

const STDERR = 2;

// What a game or bot logs stays out of the results, and is not lost when the thread is ended.
globalThis.console = new Console(
  new Writable({ write: (chunk, _, done) => (writeSync(STDERR, chunk), done()) }),
);

let prepared: { player: BatchPlayer; file: string | undefined } | undefined;
let port: MessagePort | undefined;

export default async function playBatch(task: Task): Promise<BatchReply> {
  port = task.port;
  const { player, file } = (prepared ??= await prepare(task));
  const started = performance.now();
  const { finished, error } = await player.play(task);
  const fault = error === undefined ? undefined : explain(error, file);
  return { finished, milliseconds: performance.now() - started, fault };
}

async function prepare({ plan, memory }: Task): Promise<NonNullable<typeof prepared>> {
  const [game, file] = [await gameFrom(plan.origin), plan.origin.file];
  const entrants = await Promise.all(
    plan.bots.map((name, bot) =>
      commandOf(name) === undefined
        ? entrantFor(game, name)
        : programEntrant(name, bot, () => port!),
    ),
  );
  const driver = driverFor(game, plan, entrants);
  return { player: new BatchPlayer(game, plan, driver, new ThreadStatuses(memory).claim()), file };
}

function explain(error: unknown, gameFile: string | undefined): string {
  if (!(error instanceof BotFault)) return describeError(error, gameFile);
  const builtInsFile = commandOf(error.bot) === undefined ? gameFile : undefined;
  const file = isModule(error.bot) ? error.bot : builtInsFile;
  return `${printable(error.message)} ${describeError(error.cause, file)}`;
}
