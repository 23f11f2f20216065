// Only +, -, * and / are used here, so that every machine makes the same forecast.

import type { Random } from '../../../authoring';
import { beaterOf } from '../rules';
import type { Throw } from '../rules';
import { HistorySummary } from './patterns';
import type { Decay, Feature, Pattern } from './patterns';

/** How likely an opponent is to change patterns at any one throw. */
const SWITCH_RATE = 0.004;
/** The part of the trust that goes, at first and after a change, to there being no pattern. */
const NO_PATTERN = 0.3;
/** A throw that is expected to gain less than this is not worth being predictable for. */
const WORTHWHILE = 0.06;
/** The steps from one throw on to another, by their difference plus two. */
const STEPS = Int8Array.of(1, 2, 0, 1, 2);

/** Counts how one pattern has turned out, and forecasts their next throw from that alone. */
class Model {
  private readonly counts: Float64Array;
  private readonly decay: Decay;
  /** Places in the list of features. */
  private readonly anchorFeature: number;
  private readonly contextFeature: number;
  /** Where the present context's three counts start. */
  private row = 0;
  private anchor: Throw = 0;
  /** Turns one of those counts into this model's part of the forecast. */
  private weight = 0;

  constructor({ anchor, context, decay }: Pattern, features: readonly Feature[]) {
    this.counts = new Float64Array(context.size * 3).fill(decay.floor);
    this.decay = decay;
    this.anchorFeature = features.indexOf(anchor);
    this.contextFeature = features.indexOf(context);
  }

  consider(values: Int32Array, trust: number): void {
    const { counts } = this;
    const row = (this.row = values[this.contextFeature] * 3);
    this.anchor = values[this.anchorFeature];
    this.weight = trust / (counts[row] + counts[row + 1] + counts[row + 2]);
  }

  /** The chance that it gives a throw, times the trust in it. */
  weightedChance(thrown: Throw): number {
    return this.counts[this.cellOf(thrown)] * this.weight;
  }

  /** The mean square of a throw's true gain, which few counts leave in doubt, times the trust. */
  weightedMeanSquare(thrown: Throw): number {
    const { counts, row } = this;
    const total = counts[row] + counts[row + 1] + counts[row + 2];
    const losses = counts[this.cellOf(beaterOf(thrown))];
    const wins = total - losses - counts[this.cellOf(thrown)];
    return (this.weight * ((wins - losses) * (wins - losses) + wins + losses)) / (total + 1);
  }

  count(thrown: Throw): void {
    const { counts, row } = this;
    const { keeps, floor } = this.decay;
    for (let cell = row; cell < row + 3; cell++) {
      counts[cell] = floor + (counts[cell] - floor) * keeps;
    }
    counts[this.cellOf(thrown)]++;
  }

  private cellOf(thrown: Throw): number {
    return this.row + STEPS[thrown + 2 - this.anchor];
  }
}

/**
 * Forecasts the opponent by a Bayesian mixture of models: each is trusted as far as it has
 * foreseen the throws so far, and a little trust is shared out afresh at each throw, in case the
 * opponent has changed. One more model is that there is no pattern, and then it throws at random.
 */
export class Forecaster {
  private readonly summary = new HistorySummary();
  private readonly features: readonly Feature[];
  /** What each feature says now. Many models share one, so it is read just once. */
  private readonly values: Int32Array;
  private readonly models: readonly Model[];
  private readonly firstTrust: number;
  /** The chance of each throw from the opponent. */
  private readonly forecast = new Float64Array(3).fill(1 / 3);
  private noPattern = NO_PATTERN;

  constructor(patterns: readonly Pattern[]) {
    this.features = [...new Set(patterns.flatMap(({ anchor, context }) => [anchor, context]))];
    this.values = new Int32Array(this.features.length);
    this.models = patterns.map((pattern) => new Model(pattern, this.features));
    this.firstTrust = (1 - NO_PATTERN) / patterns.length;
    this.readFeatures();
    for (const model of this.models) model.consider(this.values, this.firstTrust);
  }

  add(mine: Throw, theirs: Throw): void {
    const { forecast, values } = this;
    const reward = (1 - SWITCH_RATE) / forecast[theirs];
    this.summary.add(mine, theirs);
    this.readFeatures();
    this.noPattern = (this.noPattern / 3) * reward + SWITCH_RATE * NO_PATTERN;
    forecast.fill(this.noPattern / 3);
    for (const model of this.models) {
      const trust = model.weightedChance(theirs) * reward + SWITCH_RATE * this.firstTrust;
      model.count(theirs);
      model.consider(values, trust);
      forecast[0] += model.weightedChance(0);
      forecast[1] += model.weightedChance(1);
      forecast[2] += model.weightedChance(2);
    }
  }

  chanceOf(theirs: Throw): number {
    return this.forecast[theirs];
  }

  /** The chance that a throw wins, less the chance that it loses. */
  gainOf(mine: Throw): number {
    const beater = beaterOf(mine);
    return this.forecast[beaterOf(beater)] - this.forecast[beater];
  }

  meanSquareOfGain(mine: Throw): number {
    return this.models.reduce((sum, model) => sum + model.weightedMeanSquare(mine), 0);
  }

  choose(random: Random): Throw {
    const gains = [this.gainOf(0), this.gainOf(1), this.gainOf(2)];
    const best = Math.max(...gains);
    return best < WORTHWHILE ? random.below(3) : gains.indexOf(best);
  }

  private readFeatures(): void {
    for (let i = 0; i < this.features.length; i++)
      this.values[i] = this.features[i].read(this.summary);
  }
}
