import { parentPort, workerData } from 'node:worker_threads';
import { findGame } from '../catalog/catalog';
import type { Setup } from '../engine/define/setup';
import { LiveMatch } from '../engine/match/live-match';
import type { Played } from '../review/decisions';
import { pricesOf } from '../review/price';
import { pricingOf } from '../review/pricing';

export interface ReviewTask {
  /** Its full name, or the path of its file. */
  readonly game: string;
  readonly setup: Setup;
  readonly names: string[];
  readonly played: Played;
  /** Of the decisions, this thread prices every one in `threads`, from its own number on. */
  readonly thread: number;
  readonly threads: number;
}

async function price({
  game: name,
  setup,
  names,
  played,
  thread,
  threads,
}: ReviewTask): Promise<void> {
  const { game } = await findGame(name);
  const match = new LiveMatch(game, setup, names);
  const isOwn = (index: number): boolean => index % threads === thread;
  for (const each of pricesOf(match, played, pricingOf(game), isOwn)) parentPort?.postMessage(each);
  // A game's file may have left a timer.
  process.exit();
}

void price(workerData);
