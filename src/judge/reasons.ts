import maxBy from 'lodash/maxBy';
import memoize from 'lodash/memoize';
import minBy from 'lodash/minBy';
import once from 'lodash/once';
import { Regression } from '../bots/free/regression';
import { deviationOf, estimateOf, meanOf } from '../bots/statistics';
import { counted } from '../text/english';
import { percent } from './measures';
import type { Measures } from './measures';
import { isToldApart } from './method';
import type { Comparison } from './method';
import { amountIn } from './pricing';
import { gainsOf } from './survey';
import type { Outcome } from './survey';

/** Standard errors by which a measure must differ: if the moves do, and if nothing else says so. */
const [CONFIDENCE, CONFIDENCE_ALONE] = [1.5, 3];
/** The least share of a move's gain that a measure must account for, to be called its reason. */
const LEAST_SHARE = 0.25;
/** What counts against the better move is owned up to, if it weighs this much beside the reason. */
const WORTH_OWNING = 0.4;
/** As a share of the spread of results. A network errs by so much alike on every guess, even between equal cards. */
const LEAST_ERROR = 0.01;
/** Rounds played to their end, below which nothing is said of them. */
const FEWEST_ENDINGS = 12;

/** How two moves stand on one measure. */
interface Difference {
  readonly index: number;
  /** The best move's mean, and the rival's. */
  readonly means: readonly [number, number];
  /** What it adds to the best move's gain. */
  readonly share: number;
  /** How far it moves the result from one playout to the next. */
  readonly sway: number;
  /** Whether the two means differ as they are printed, and by more than chance. */
  readonly shows: boolean;
  readonly isClear: boolean;
}

/**
 * Finds why one move did better than another on the same guesses. A line through all the playouts
 * says what each measure is worth, and the reason is the difference that accounts for most of the gain.
 */
export class Differences implements Comparison {
  readonly cost: number;
  readonly error: number;
  readonly expected: number;
  private readonly gains: readonly number[];
  private readonly reasons = once(() => this.findReasons());
  private readonly differences = memoize((isResult: boolean) => this.findDifferences(isResult));

  constructor(
    private readonly best: readonly Outcome[],
    private readonly rival: readonly Outcome[],
    private readonly measures: Measures,
    private readonly unit: string,
  ) {
    this.gains = gainsOf(best, rival);
    const [{ mean, error }, worths] = [estimateOf(this.gains), rival.map(({ worth }) => worth)];
    this.cost = mean;
    this.error = mean === 0 ? error : Math.max(error, LEAST_ERROR * deviationOf(worths));
    this.expected = meanOf(worths) + this.cost;
  }

  get evidence(): string {
    const [better, worse] = [1, -1].map((sign) =>
      percent(meanOf(this.gains.map((gain) => Number(Math.sign(gain) === sign)))),
    );
    return `On ${this.deals} that fit what you had seen, it did better in ${better} and worse in ${worse}.`;
  }

  forBest(rival?: string): string | undefined {
    const [reason, ...against] = this.reasons().map((each) => this.words(each, 0));
    if (reason) return [reason + (rival ? ` for ${rival}` : ''), ...against].join(', though ');
    if (!isToldApart(this)) return undefined;
    return `brings ${amountIn(this.unit, this.cost)} more${rival ? ` than ${rival}` : ''}, over ${this.deals}`;
  }

  ofRival(): string | undefined {
    const [reason] = this.reasons();
    if (reason) return this.words(reason, 1);
    return this.gains.every((gain) => gain === 0) ? `the same on all of ${this.deals}` : undefined;
  }

  stake(rival: string): string | undefined {
    const { measures } = this;
    const own = [false, true].map((isResult) =>
      this.differences(isResult).filter(
        ({ index, shows, share }) =>
          measures.all[index].seat === measures.seat && shows && share > 0,
      ),
    );
    const most = maxBy(own[0], 'sway') ?? maxBy(own[1], 'sway');
    return most && `${this.words(most, 0)} for ${rival}`;
  }

  private get deals(): string {
    return counted(this.gains.length, 'deal');
  }

  private words({ index, means }: Difference, side: number): string {
    const { measures } = this;
    return `${measures.words(index, means[side])}, against ${measures.figure(index, means[1 - side])}`;
  }

  /** The reason, and anything that tells against it. */
  private findReasons(): Difference[] {
    for (const isResult of [false, true]) {
      const clear = this.differences(isResult).filter(({ isClear }) => isClear);
      const [reason, against] = [maxBy(clear, 'share'), minBy(clear, 'share')];
      const least = LEAST_SHARE * Math.max(this.cost, this.error);
      if (!reason || !against || reason.share <= least || this.cost <= 0) continue;
      return against.share < -WORTH_OWNING * reason.share ? [reason, against] : [reason];
    }
    return [];
  }

  private findDifferences(isResult: boolean): Difference[] {
    const { best, rival, measures } = this;
    const ended = [...rival.keys()].filter((i) => best[i].counts && rival[i].counts);
    if (ended.length < FEWEST_ENDINGS) return [];
    const sides = [best, rival].map((outcomes) => ended.map((i) => outcomes[i]));
    const columnsOf = (index: number): number[][] =>
      sides.map((side) => side.map(({ counts }) => counts![index]));
    const indexes = [...measures.all.keys()].filter(
      (index) =>
        measures.all[index].isResult === isResult && columnsOf(index).flat().every(Number.isFinite),
    );
    const slopes = slopesOf(sides.flat(), indexes, measures.all.length);
    return indexes.map((index) => this.differenceIn(index, columnsOf(index), slopes[index]));
  }

  private differenceIn(index: number, [own, other]: number[][], slope: number): Difference {
    const { mean, error } = estimateOf(own.map((count, i) => count - other[i]));
    const means = [meanOf(own), meanOf(other)] as const;
    const shows = this.measures.figure(index, means[0]) !== this.measures.figure(index, means[1]);
    const isClear =
      shows && Math.abs(mean) > (isToldApart(this) ? CONFIDENCE : CONFIDENCE_ALONE) * error;
    const sway = Math.abs(slope) * deviationOf(own);
    return { index, means, share: slope * mean, sway, shows, isClear };
  }
}

/** Of measures that always agree, the first gets the slope: so your side's, and not your partner's. */
function slopesOf(outcomes: readonly Outcome[], indexes: number[], inputs: number): Float64Array {
  const line = new Regression(inputs);
  for (const { counts, worth } of outcomes)
    line.add({ indexes, values: indexes.map((index) => counts![index]) }, worth);
  line.fit();
  return line.slopes;
}
