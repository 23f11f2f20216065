// How a player bets. In each spot it is taken to ask itself a run of questions: shall I go all in? If
// not, shall I make each smaller raise? If not, shall I call? It has a habit for each question, so
// that each size of bet has a meaning of its own.

import type { Action, Spot } from './actions';

const logit = (chance: number): number => Math.log(chance / (1 - chance));
const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

export function dot(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

// A holding's strength is the log of the odds that it is better than another: 0 for the median, 2.2
// for the best tenth, 4.6 for the best hundredth. Holdings of about one strength make a grade.

const STEP = 0.5;
const STRENGTHS = Array.from({ length: 16 }, (_, grade) => -2.25 + STEP * grade);

/** The share of all holdings that are in each grade. */
export const GRADES = STRENGTHS.map(
  (strength, grade) =>
    (grade === STRENGTHS.length - 1 ? 1 : logistic(strength + STEP / 2)) -
    (grade === 0 ? 0 : logistic(strength - STEP / 2)),
);

export function gradeOf(shareAbove: number): number {
  const grade = Math.round((-logit(shareAbove) - STRENGTHS[0]) / STEP);
  return Math.max(0, Math.min(STRENGTHS.length - 1, grade));
}

// What an unknown player is expected to do.

/** One thing that a player could do: to call, or to raise by more than `above` and about `chips`. */
interface Option {
  readonly name: string;
  readonly above: number;
  readonly chips: number;
  /** How often a usual player does it with a hand that is good enough, if it does nothing larger. */
  readonly often: number;
}

/** In pots. The least raise is always of the last size. */
const SIZES = [
  { name: 'huge', above: 3, pots: 5, often: 0.02 },
  { name: 'overbet', above: 1.2, pots: 2, often: 0.05 },
  { name: 'large', above: 0.6, pots: 0.85, often: 0.45 },
  { name: 'half', above: 1 / 3, pots: 0.5, often: 0.4 },
  { name: 'small', above: 0, pots: 0.2, often: 0.25 },
];
/** A raise of more than this share of what is left is as good as all in. */
const COMMITS = 0.6;
const CALL: Option = { name: 'call', above: -1, chips: 0, often: 0.98 };

/** From the largest. A check is no option, but what is left. */
function optionsAt({ owed, pot, leastRaise, mostRaise }: Spot): Option[] {
  const often = Math.min(0.8, (1.2 * pot) / (pot + mostRaise));
  let limit = Math.floor(COMMITS * mostRaise);
  const options = mostRaise > 0 ? [{ name: 'all in', above: limit, chips: mostRaise, often }] : [];
  for (const { name, pots, often, ...size } of SIZES) {
    const above = size.above && Math.max(leastRaise, Math.floor(size.above * pot));
    if (above >= limit || leastRaise > limit) continue;
    options.push({ name, above, chips: Math.min(limit, Math.max(leastRaise, pots * pot)), often });
    limit = above;
  }
  return owed > 0 ? [...options, CALL] : options;
}

/** What may sway a player about an option. Each is 0 in the commonest spots, but for the first. */
function featuresOf(spot: Spot, { chips }: Option): number[] {
  const size = chips > 0 ? chips / (spot.pot + chips) : spot.owed / (spot.pot - spot.owed);
  const stake = Math.log((spot.staked + chips) / spot.scale / (spot.street === 0 ? 3 : 7));
  const lateness = spot.street === 0 ? 0 : spot.street - 2;
  const [isReraised, hasRaised, isLast] = [spot.raises > 1, spot.hasRaised, spot.isLast].map(
    Number,
  );
  const rivals = Math.log(spot.rivals);
  return [1, stake, Math.min(1, size) - 0.45, rivals, isReraised, hasRaised, isLast, lateness];
}

/** How far players differ in the heed that they pay to each feature. */
const SPREADS = [1, 0.45, 2.5, 0.4, 0.5, 0.5, 0.4, 0.25];

/** The strength that a usual player needs, as weights of the first features. */
const USUAL_LINES = {
  beforeFlop: {
    call: [-0.45, 0.8, 1.3, 1.25, -0.6],
    open: [-0.5, 0.72, 0, 1.15],
    raise: [1.1, 0.72, 0, 1.1, 0.2],
  },
  afterFlop: {
    call: [-0.05, 0.6, 2.8, 0.5, -0.3],
    open: [0.75, 0.62, 2.6, 0.6],
    raise: [1.6, 0.62, 2.6, 0.6],
  },
};
const stageOf = ({ street }: Spot): keyof typeof USUAL_LINES =>
  street === 0 ? 'beforeFlop' : 'afterFlop';

/** A usual player's bluffs to each good hand, in a bet, a raise and a re-raise; and its loose calls. */
const BLUFFS = [0.35, 0.12, 0.03];
const LOOSE_CALLS = 0.1;

// A habit has four traits: the line of strength that the player draws; how often it takes the option
// with a hand above the line, and with one below; and how far the latter tilts to the better hands.
// Each is what is usual, plus a weighted sum of the features. An extended Kalman filter learns the weights.

/** How far players differ in each trait. */
const [LINE, ABOVE, BELOW, TILT] = [0.8, 1.6, 1.4, 0.5];
const WEIGHTS = 4 * SPREADS.length;
/** How sharply a player draws its line. */
const SHARPNESS = 2.5;
/** What is left of all that was learnt, after one more answer: players change. */
const MEMORY = 0.999;
/** In standard deviations: the most that one answer can change a habit. */
const LONGEST_STEP = 1.5;
/** So that no holding is ever ruled out. */
const WHIMS = 0.0002;

class Habit {
  readonly weights = new Array<number>(WEIGHTS).fill(0);
  private readonly covariance = this.weights.map((_, i) => this.weights.with(i, 1));

  /** An answer had this `chance` of being yes, and the chance has this `gradient` in the weights. */
  learn(isYes: boolean, chance: number, gradient: readonly number[]): void {
    const { weights, covariance } = this;
    const gain = covariance.map((row) => dot(row, gradient));
    const doubt = dot(gain, gradient);
    const variance = doubt + chance * (1 - chance);
    const longest = LONGEST_STEP / Math.sqrt(doubt);
    const step = Math.max(-longest, Math.min(longest, (Number(isYes) - chance) / variance));
    covariance.forEach((row, i) => {
      weights[i] = MEMORY * (weights[i] + step * gain[i]);
      for (let j = 0; j < WEIGHTS; j++) {
        row[j] = MEMORY * MEMORY * (row[j] - (gain[i] * gain[j]) / variance);
      }
      row[i] += 1 - MEMORY * MEMORY;
    });
  }
}

const NO_HABIT = new Habit();

/** Whether a player takes one option in one spot, given that it takes none that is larger. */
export class Question {
  /** For each grade, the chance that it does. */
  readonly chances: readonly number[];
  private readonly features: readonly number[];
  /** For each grade, how surely it is above the line. */
  private readonly heights: readonly number[];
  private readonly above: number;
  private readonly belows: readonly number[];

  constructor(
    readonly option: Option,
    private readonly habit: Habit,
    readonly spot: Spot,
  ) {
    const features = featuresOf(spot, option);
    const lines = USUAL_LINES[stageOf(spot)];
    const usualLine = dot(
      lines[option === CALL ? 'call' : spot.raises ? 'raise' : 'open'],
      features,
    );
    this.features = features.map((feature, i) => feature * SPREADS[i]);
    const [line, above, below, tilt] = [LINE, ABOVE, BELOW, TILT].map(
      (spread, trait) => spread * dot(this.features, habit.weights.slice(trait * SPREADS.length)),
    );
    const light =
      (option === CALL ? LOOSE_CALLS : BLUFFS[Math.min(spot.raises, 2)]) * logistic(-usualLine);
    this.heights = STRENGTHS.map((each) => logistic(SHARPNESS * (each - usualLine - line)));
    this.above = logistic(logit(option.often) + above);
    const odds = Math.log(light * this.above) + below;
    this.belows = STRENGTHS.map((each) => logistic(odds + tilt * each));
    this.chances = this.belows.map(
      (low, grade) => WHIMS + (1 - 2 * WHIMS) * (low + this.heights[grade] * (this.above - low)),
    );
  }

  answered(isYes: boolean): Answer {
    const likelihood = this.chances.map((chance) => (isYes ? chance : 1 - chance));
    return { question: this, isYes, likelihood };
  }

  /** `belief` weighs the grades that the player may have held, by all evidence but this answer. */
  learn(isYes: boolean, belief: readonly number[]): void {
    const { heights, above, belows } = this;
    const total = belief.reduce((sum, weight) => sum + weight);
    const mean = (values: readonly number[]): number => dot(belief, values) / total;
    const byLine = heights.map((height, i) => height * (1 - height) * (belows[i] - above));
    const byBelow = belows.map((below, i) => (1 - heights[i]) * below * (1 - below));
    const slopes = [
      LINE * SHARPNESS * mean(byLine),
      ABOVE * (1 - above) * (above * mean(heights) + mean(byBelow)),
      BELOW * mean(byBelow),
      TILT * mean(byBelow.map((each, i) => each * STRENGTHS[i])),
    ];
    const gradient = slopes.map((slope) => this.features.map((feature) => slope * feature));
    this.habit.learn(isYes, mean(this.chances), ([] as number[]).concat(...gradient));
  }
}

export interface Answer {
  readonly question: Question;
  readonly isYes: boolean;
  /** For each grade, the chance of this answer. */
  readonly likelihood: readonly number[];
}

/** The log of the odds against what was learnt at which a player is taken to have changed its ways. */
const CHANGED = 6;

/** One player's. */
export class Habits {
  private habits: Record<string, Habit> = {};
  /** The log of how much better a usual player's habits would have foretold its latest answers. */
  private surprise = 0;

  /** Learns from one hand. `beliefs` has, for each street, how likely each grade is by all the answers. */
  learn(answers: readonly Answer[], beliefs: readonly (readonly number[])[]): void {
    for (const { question, isYes, likelihood } of answers) {
      const belief = beliefs[question.spot.street].map((each, grade) => each / likelihood[grade]);
      const usual = new Question(question.option, NO_HABIT, question.spot).answered(isYes);
      this.surprise += Math.log(dot(belief, usual.likelihood) / dot(belief, likelihood));
      question.learn(isYes, belief);
    }
    // Otherwise a habit that is seldom seen, such as going all in with nothing, would be believed for long.
    if (this.surprise > CHANGED) this.habits = {};
    if (this.surprise > CHANGED || this.surprise < 0) this.surprise = 0;
  }

  questionsAt(spot: Spot): Question[] {
    // That a player gives up easily at first says little of what it does once it has put chips in.
    const facing = spot.raises === 0 ? 'no raise' : spot.hasInvested ? 'invested' : 'a raise';
    return optionsAt(spot).map((option) => {
      const key = `${stageOf(spot)}, ${facing}, ${option.name}`;
      return new Question(option, (this.habits[key] ??= new Habit()), spot);
    });
  }

  /** An action says no to every larger option, and yes to its own. */
  answersIn({ spot, folds, raisedBy }: Action): Answer[] {
    const answers: Answer[] = [];
    for (const question of this.questionsAt(spot)) {
      const isYes = !folds && raisedBy > question.option.above;
      answers.push(question.answered(isYes));
      if (isYes) break;
    }
    return answers;
  }
}
