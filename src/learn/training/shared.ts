// What the trainer and its threads share, and what they tell each other.

import type { CallPlan, CallTally } from './calls';
import { Inputs } from '../inputs';
import { Model } from '../model';
import type { Scales } from '../model';
import { Network, Optimiser, Workspace } from '../network';
import type { SharedMemory } from '../network';
import type { Interval } from './rounds';

/** Room for the features and units of one round. */
const MEGABYTES_PER_THREAD = 8;

/** All that the threads share. */
export class Training {
  readonly model: Model;
  /** The actor as it was when it was last saved. */
  readonly best: Network;
  readonly optimisers: Readonly<Record<'actor' | 'outlook', Optimiser>>;
  readonly inputs: readonly Inputs[];

  constructor(
    readonly threads: number,
    memory?: SharedMemory,
  ) {
    const space = new Workspace(memory ?? { megabytes: 8 + (MEGABYTES_PER_THREAD + 4) * threads });
    const model = (this.model = new Model(space));
    this.best = new Network(space, model.actor.rows);
    this.optimisers = {
      actor: new Optimiser(model.actor, threads),
      outlook: new Optimiser(model.outlook, threads),
    };
    const newInputs = (): Inputs => new Inputs(space, model.vocabulary, MEGABYTES_PER_THREAD);
    this.inputs = Array.from({ length: threads }, newInputs);
  }
}

/** One thread's share of a batch. The same lesson and weights always give the same gradients. */
export interface Lesson {
  readonly thread: number;
  readonly seed: string;
  readonly rounds: number;
  readonly interval: Interval | undefined;
  readonly scales: Scales;
  /** The root of its mean square. */
  readonly usualAdvantage: number;
  /** The bonus for keeping several moves in use, and how much calls are kept in use. */
  readonly entropy: number;
  readonly looseness: number;
  readonly calls: CallPlan;
}

/** A mean square, in the making. */
export interface Squares {
  sum: number;
  count: number;
}

export interface Report {
  interval: Interval | undefined;
  readonly calls: CallTally;
  decisions: number;
  readonly squares: Readonly<Record<'lead' | 'chance' | 'advantage', Squares>>;
  /** How often each feature that has no row came up. */
  readonly unknown: Map<number, number>;
}

export function addSquare(squares: Squares, value: number): void {
  squares.sum += value * value;
  squares.count++;
}
