// The entry point of each simulation thread.
import { Console } from 'node:console';
import { writeSync } from 'node:fs';
import { Writable } from 'node:stream';
import { printable } from '../../engine/english';
import { findGame } from '../catalog';
import { describeFault } from '../fault';
import { BatchPlayer } from './batches';
import type { Batch } from './batches';
import { BotFault, entrantFor } from './entrants';
import { Lanes } from './lanes';
import { isModule } from './plan';
import type { Plan } from './plan';
import { venueFor } from './venues';

export interface Task extends Batch {
  readonly plan: Plan;
  readonly memory: SharedArrayBuffer;
}

export interface Reply {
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

export async function playBatch(task: Task): Promise<Reply> {
  const { player, file } = (prepared ??= await prepare(task));
  const started = performance.now();
  const { finished, error } = player.play(task);
  const fault = error === undefined ? undefined : explain(error, file);
  return { finished, milliseconds: performance.now() - started, fault };
}

async function prepare({ plan, memory }: Task): Promise<NonNullable<typeof prepared>> {
  const { game, file } = await findGame(plan.source);
  const entrants = await Promise.all(plan.bots.map((name) => entrantFor(game, name)));
  const venue = venueFor(game, plan, entrants);
  return { player: new BatchPlayer(game, plan, venue, new Lanes(memory).claim()), file };
}

function explain(error: unknown, gameFile: string | undefined): string {
  if (!(error instanceof BotFault)) return describeFault(error, gameFile);
  const file = isModule(error.bot) ? error.bot : gameFile;
  return `${printable(error.message)} ${describeFault(error.cause, file)}`;
}
