// Actor and critic. The actor sees only what its seat may know. The critic sees all hands, and so can
// tell a good move from good luck.

import type { Seat } from '../../cards/card';
import type { Random } from '../../cards/random';
import { clipped } from '../inputs';
import type { Gradients, Score } from '../network';
import type { Weighing } from '../policy';
import { addSquare } from './shared';
import type { Lesson, Squares } from './shared';

/** How far a return trusts what really followed, against what the critic then expected. */
const LAMBDA = 0.7;
const LARGEST_ADVANTAGE = 5;
/** Of the entropy bonus: a pull towards all moves alike, which holds when a move has been given up. */
const PULL = 0.15;
const SCORE_DECAY = 0.001;
const SLIGHT_SLOPE = 0.08;

/** A call's score is fitted to what it brought, on this scale. That holds however loosely it was chosen. */
export const SCORE_PER_REWARD = 15;
/** Calls are few, and the critic is slow to learn what they lead to. */
const CALL_WEIGHT = 6;
const CALL_LAMBDA = 0.95;

/** One decision of self-play. */
export interface Choice {
  readonly seat: Seat;
  /** Its reward so far. */
  readonly earned: number;
  readonly weighing: Weighing;
  /** The critic's, of all that the round will still bring. */
  readonly estimate: Score;
  /** Of the move that was made. */
  readonly index: number;
  /** Absent for a call. */
  readonly chances: readonly number[] | undefined;
  /** What a loose call was given back, which is no credit to it. */
  readonly refund: number;
}

/** Turns what a round brought into gradients. */
export class Credit {
  constructor(
    private readonly gradients: Gradients,
    private readonly lesson: Lesson,
    private readonly random: Random,
    private readonly advantages: Squares,
  ) {}

  /** Goes back over one seat's decisions. `atEnd` is the reward that came only with the round's end. */
  give(choices: readonly Choice[], earnedInAll: number, atEnd: number): void {
    const { gradients, lesson } = this;
    let [later, laterForCalls, earned] = [atEnd, atEnd, earnedInAll];
    for (const choice of choices.toReversed()) {
      const { weighing, estimate, index, chances } = choice;
      const surplus = earned - choice.earned - estimate.value;
      const [advantage, ofCall] = [surplus + later, surplus + laterForCalls];
      gradients.addScore(estimate, -clipped(advantage, LARGEST_ADVANTAGE));
      if (chances === undefined) this.fitCall(weighing.scores[index], ofCall - choice.refund);
      else this.reinforce(choice, chances, advantage / lesson.usualAdvantage);
      gradients.addShared(weighing.position);
      addSquare(this.advantages, advantage);
      later = estimate.value + LAMBDA * advantage;
      laterForCalls = estimate.value + CALL_LAMBDA * ofCall;
      earned = choice.earned;
    }
  }

  private fitCall(score: Score, advantage: number): void {
    const error = score.value / SCORE_PER_REWARD - advantage;
    this.gradients.addScore(score, CALL_WEIGHT * clipped(error, LARGEST_ADVANTAGE));
  }

  private reinforce({ weighing, index }: Choice, chances: readonly number[], size: number): void {
    const { scores } = weighing;
    const [advantage, bonus] = [clipped(size, LARGEST_ADVANTAGE), this.lesson.entropy];
    let meanScore = 0;
    for (let i = 0; i < scores.length; i++) meanScore += chances[i] * scores[i].value;
    for (let i = 0; i < scores.length; i++) {
      const [chance, { value }] = [chances[i], scores[i]];
      const spreading = chance * (value - meanScore) + PULL * (chance - 1 / scores.length);
      const slope = advantage * (chance - Number(i === index)) + bonus * spreading;
      this.addRoughly(scores[i], slope + SCORE_DECAY * value);
    }
  }

  /** Most slopes are slight. Adding only some of those, made larger to match, saves most of the work. */
  private addRoughly(score: Score, slope: number): void {
    if (Math.abs(slope) >= SLIGHT_SLOPE) this.gradients.addScore(score, slope);
    else if (this.random.fraction() * SLIGHT_SLOPE < Math.abs(slope))
      this.gradients.addScore(score, Math.sign(slope) * SLIGHT_SLOPE);
  }
}
