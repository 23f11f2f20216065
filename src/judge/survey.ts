import { unlessRejected } from '../bots/guess';
import type { Guess } from '../bots/guess';
import type { Guide } from '../bots/guide';
import { Playout } from '../bots/search';
import { estimateOf, meanOf } from '../bots/statistics';
import type { Measures } from './measures';
import type { Line } from './method';
import { resultOf } from './pricing';
import type { Pricing } from './pricing';

/** How one playout of a move went. */
export interface Outcome {
  readonly worth: number;
  /** By measure, if the round was played to its end. */
  readonly counts?: readonly number[];
}

interface Trial {
  readonly line: Line;
  readonly outcomes: Outcome[];
}

const trialOf = (line: Line): Trial => ({ line, outcomes: [] });

/** Where a move takes more work than this, the budget is overspent, or too few guesses would be played. */
export const SLOW_MOVE = 20;
/** Dealing a guess that fits costs about as much as so many moves. */
const MOVES_IN_A_GUESS = 16;
/** A guide may stop short of the round's end. This share of the budget is added for playing on. */
const FOR_ENDINGS = 0.5;
/** Half way, a rival is let go if it is behind by so many standard errors, or ahead by so many. */
const [FAR_BEHIND, AHEAD] = [5, 1];

/**
 * Plays the best move and its rivals out on the same guesses. Only the best one's moves are counted
 * against the budget, and each guess has its own luck, so that no rival's results depend on the others.
 */
export class Survey {
  private readonly playout: Playout;
  private readonly carried: number;
  private readonly budget: number;
  private guesses = 0;
  /** Moves made: for the values, and on from there for the measures. */
  private readonly spent = { values: 0, endings: 0 };

  constructor(
    private readonly guide: Guide,
    private readonly pricing: Pricing,
    private readonly measures?: Measures,
  ) {
    this.playout = new Playout(guide);
    this.carried = this.carriedOn(guide.decision.imagine());
    this.budget = pricing.budget / Math.min(guide.workPerMove(), SLOW_MOVE);
  }

  /** By line, the best first. A rival that was let go has fewer. */
  compare(best: Line, rivals: readonly Line[]): Outcome[][] {
    const trials = [best, ...rivals].map(trialOf);
    this.run(trials, 0.5, this.likelyDeal);
    const open = trials.slice(1).filter(({ outcomes }) => !isSettled(trials[0].outcomes, outcomes));
    if (open.length > 0) this.run([trials[0], ...open], 1, this.likelyDeal);
    return trials.map(({ outcomes }) => outcomes);
  }

  /** What each is worth, with a share of the budget. */
  means(lines: readonly Line[], share: number, deal = this.likelyDeal): number[] {
    const trials = lines.map(trialOf);
    this.run(trials, share, deal);
    return trials.map(({ outcomes }) => meanOf(outcomes.map(({ worth }) => worth)));
  }

  /** The same for one, with no work spent on what the others' play says of their hands. */
  roughly(line: Line, share: number): number {
    return this.means([line], share, this.guide.decision.imagine)[0];
  }

  private readonly likelyDeal = (): Guess => this.guide.guess();

  /** A guess that the rules reject after any of the lines counts for none of them. */
  private run(trials: readonly Trial[], share: number, deal: () => Guess): void {
    while (this.spent.values < share * this.budget) {
      this.guide.decision.random.useStream(-++this.guesses);
      this.spent.values += MOVES_IN_A_GUESS;
      const isCounted = this.spent.endings < FOR_ENDINGS * this.budget;
      const outcomes = unlessRejected(() => {
        const guess = deal();
        return trials.map(({ line }, i) => this.play(line, guess, { isCounted, isPaid: i === 0 }));
      });
      outcomes?.forEach((outcome, i) => trials[i].outcomes.push(outcome));
    }
  }

  private play(
    [move, ...rest]: Line,
    guess: Guess,
    { isCounted, isPaid }: { isCounted: boolean; isPaid: boolean },
  ): Outcome {
    const { playout, measures, spent } = this;
    const made = playout.play({ move, rest }, guess, this.guesses);
    const worth = this.worthOf(playout.world);
    const more = measures && isCounted ? playout.finish(made) : 0;
    if (isPaid) [spent.values, spent.endings] = [spent.values + made, spent.endings + more];
    const hasEnded = isCounted && playout.world.table.roundOver;
    return { worth, counts: hasEnded ? measures?.of(playout.world) : undefined };
  }

  private worthOf(world: Guess): number {
    const { guide, pricing } = this;
    const { seat } = guide.decision;
    const carried = this.carriedOn(world) - this.carried;
    return resultOf(world, seat, pricing) + guide.forecast(world, seat) + carried;
  }

  private carriedOn({ table }: Guess): number {
    return this.pricing.carriedOver?.(table, this.guide.decision.seat) ?? 0;
  }
}

/** By guess, what the best move gained on a rival. */
export function gainsOf(best: readonly Outcome[], rival: readonly Outcome[]): number[] {
  return rival.map(({ worth }, i) => best[i].worth - worth);
}

function isSettled(best: readonly Outcome[], rival: readonly Outcome[]): boolean {
  const { mean, error } = estimateOf(gainsOf(best, rival));
  return mean >= FAR_BEHIND * error || mean <= -AHEAD * error;
}
