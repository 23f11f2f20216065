import type { Appraisal, Move, Situation } from '../../../authoring';
import { THROWS } from '../table';
import type { Table, Throw } from '../table';
import { caughtUp, throwNamed } from './chooser';
import { Forecaster } from './forecaster';
import { ALL_PATTERNS } from './patterns';

/** The chance, before any throw, that the forecasts will be worth anything. */
const FIRST_BELIEF = 0.01;
/** The chance at each throw that this changes, which keeps the belief short of certainty. */
const CHANGE_RATE = 1e-6;
/**
 * A review adds two errors as if they were independent. The three throws' gains sum to nothing, so
 * a difference between two of them varies by this much more.
 */
const OPPOSED = 1.5;

/**
 * A player loses nothing by acting on a pattern that is only chance, but a review must not blame
 * anyone for missing one. So it believes the forecasts only as far as they have beaten chance over
 * the whole match.
 */
class Appraiser {
  private readonly forecaster = new Forecaster(ALL_PATTERNS);
  private belief = FIRST_BELIEF;

  add(mine: Throw, theirs: Throw): void {
    const foreseen = this.belief * this.forecaster.chanceOf(theirs);
    const belief = foreseen / (foreseen + (1 - this.belief) / THROWS.length);
    this.belief = belief + CHANGE_RATE * (1 - 2 * belief);
    this.forecaster.add(mine, theirs);
  }

  appraise(thrown: Throw): Appraisal {
    const mean = this.belief * this.forecaster.gainOf(thrown);
    const variance = this.belief * this.forecaster.meanSquareOfGain(thrown) - mean * mean;
    return { mean, error: Math.sqrt(OPPOSED * variance) };
  }
}

/** Prices each throw by what the earlier ones let a player forecast. */
export function appraise(situation: Situation<Table>, given: readonly Move[]): Appraisal[] {
  const appraiser = caughtUp(situation, () => new Appraiser());
  return given.map((move) => appraiser.appraise(throwNamed(situation.moves.commandOf(move))));
}
