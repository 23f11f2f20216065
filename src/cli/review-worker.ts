import type { MessagePort } from 'node:worker_threads';
import { gameFrom } from '../catalog/catalog';
import type { GameOrigin } from '../catalog/catalog';
import type { Setup } from '../engine/define/setup';
import { LiveMatch } from '../engine/match/live-match';
import { pricingOf } from '../judge/pricing';
import { pricesOf } from '../review/price';
import type { Played } from '../review/price';

export interface ReviewTask {
  readonly game: GameOrigin;
  readonly setup: Setup;
  readonly names: string[];
  readonly played: Played;
  /** Of the decisions, this thread prices every one in `threads`, from its own number on. */
  readonly thread: number;
  readonly threads: number;
  /** Takes each price as it is found. */
  readonly port: MessagePort;
}

export default async function price(task: ReviewTask): Promise<void> {
  const { setup, names, played, thread, threads, port } = task;
  const game = await gameFrom(task.game);
  const match = new LiveMatch(game, setup, names);
  const isOwn = (index: number): boolean => index % threads === thread;
  for (const each of pricesOf(match, played, pricingOf(game), isOwn)) port.postMessage(each);
}
