// Only +, -, * and / are used here, so that every machine makes the same forecast.

import type { Random } from '../../authoring';
import type { Cue, Habit, Memory } from './habits';
import { Past } from './past';
import type { Throw } from './rules';

/** How likely an opponent is to change habits at any one throw. */
const FICKLENESS = 0.004;
/** The part of the trust that goes, at first and after a change, to there being no habit at all. */
const DOUBT = 0.3;
/** A throw that is expected to gain less than this is not worth being predictable for. */
const WORTHWHILE = 0.06;
/** The steps from one throw on to another, by their difference plus two. */
const STEPS = Int8Array.of(1, 2, 0, 1, 2);

/** Counts how one habit has turned out, and forecasts the opponent's next throw from that alone. */
class Theory {
  private readonly counts: Float64Array;
  private readonly memory: Memory;
  /** Places in the list of cues. */
  private readonly anchorCue: number;
  private readonly settingCue: number;
  /** Where the present setting's three counts start. */
  private row = 0;
  private anchor: Throw = 0;
  /** Turns one of those counts into this theory's part of the forecast. */
  private weight = 0;

  constructor({ anchor, setting, memory }: Habit, cues: readonly Cue[]) {
    this.counts = new Float64Array(setting.size * 3).fill(memory.floor);
    this.memory = memory;
    this.anchorCue = cues.indexOf(anchor);
    this.settingCue = cues.indexOf(setting);
  }

  consider(readings: Int32Array, trust: number): void {
    const { counts } = this;
    const row = (this.row = readings[this.settingCue] * 3);
    this.anchor = readings[this.anchorCue];
    this.weight = trust / (counts[row] + counts[row + 1] + counts[row + 2]);
  }

  /** The chance that it gives a throw, times the trust in it. */
  backing(thrown: Throw): number {
    return this.counts[this.cellOf(thrown)] * this.weight;
  }

  count(thrown: Throw): void {
    const { counts, row } = this;
    const { keeps, floor } = this.memory;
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
 * Forecasts the opponent by a Bayesian mixture of theories: each is trusted as far as it has
 * foreseen the throws so far, and a little trust is shared out afresh at each throw, in case the
 * opponent has changed. One more theory is that there is no habit, and then it throws at random.
 */
export class Learner {
  private readonly past = new Past();
  private readonly cues: readonly Cue[];
  /** What each cue says now. Many theories share one, so it is read just once. */
  private readonly readings: Int32Array;
  private readonly theories: readonly Theory[];
  private readonly firstTrust: number;
  /** The chance of each throw from the opponent. */
  private readonly forecast = new Float64Array(3).fill(1 / 3);
  private doubt = DOUBT;

  constructor(habits: readonly Habit[]) {
    this.cues = [...new Set(habits.flatMap(({ anchor, setting }) => [anchor, setting]))];
    this.readings = new Int32Array(this.cues.length);
    this.theories = habits.map((habit) => new Theory(habit, this.cues));
    this.firstTrust = (1 - DOUBT) / habits.length;
    this.readCues();
    for (const theory of this.theories) theory.consider(this.readings, this.firstTrust);
  }

  add(mine: Throw, theirs: Throw): void {
    const { forecast, readings } = this;
    const reward = (1 - FICKLENESS) / forecast[theirs];
    this.past.add(mine, theirs);
    this.readCues();
    this.doubt = (this.doubt / 3) * reward + FICKLENESS * DOUBT;
    forecast.fill(this.doubt / 3);
    for (const theory of this.theories) {
      const trust = theory.backing(theirs) * reward + FICKLENESS * this.firstTrust;
      theory.count(theirs);
      theory.consider(readings, trust);
      forecast[0] += theory.backing(0);
      forecast[1] += theory.backing(1);
      forecast[2] += theory.backing(2);
    }
  }

  choose(random: Random): Throw {
    const [rock, scissors, paper] = this.forecast;
    const gains = [scissors - paper, paper - rock, rock - scissors];
    const best = Math.max(...gains);
    return best < WORTHWHILE ? random.below(3) : gains.indexOf(best);
  }

  private readCues(): void {
    for (let i = 0; i < this.cues.length; i++) this.readings[i] = this.cues[i].read(this.past);
  }
}
