// Guesses that explain the others' play. What is particular to a game is only a likelihood.

import type { Situation } from '../engine/define/strategy';
import { replaces } from '../engine/knowledge/deal-sampler';
import type { Likelihood } from '../engine/knowledge/deal-sampler';
import type { Table } from '../engine/table/table';
import type { Decision } from './decision';
import { unlessRejected } from './guess';
import type { Guess } from './guess';

/**
 * A `redeal` for `compareMoves`, which gives the others each hand as often as it explains their
 * play. `likelihood` must not keep the set of cards that it is given.
 */
export function likelyHands<T>(situation: Situation<T>, likelihood: Likelihood): (t: T) => void {
  const sampler = (situation as Situation<unknown> as Decision).samplerBy(likelihood);
  return (t) => sampler.redeal((t as Table).piles);
}

/** A likelihood that needs the whole table, and so is too dear to ask about each exchange of cards. */
export interface DealLikelihood {
  of(world: Guess): number;
  /** Deals weighed for each one that is given, and before the first. */
  readonly guesses: number;
  readonly warmUp: number;
}

/** Passes on the sampler's deals as often as they are likely, by the rule that it uses for hands. */
export class LikelyDeals {
  private readonly kept: Guess;
  private keptLikelihood = 0;

  constructor(
    private readonly decision: Decision,
    private readonly guess: () => Guess,
    private readonly likelihood: DealLikelihood,
  ) {
    this.kept = decision.spareWorld();
    for (let i = 0; i < likelihood.warmUp; i++) this.propose();
  }

  next(): Guess {
    for (let i = 1; i < this.likelihood.guesses; i++) this.propose();
    const world = this.propose();
    world.copyFrom(this.kept);
    return world;
  }

  private propose(): Guess {
    const world = this.guess();
    const likelihood = unlessRejected(() => this.likelihood.of(world)) ?? 0;
    if (replaces(likelihood, this.keptLikelihood, this.decision.random)) {
      this.kept.copyFrom(world);
      this.keptLikelihood = likelihood;
    }
    return world;
  }
}
