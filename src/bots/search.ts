import sortBy from 'lodash/sortBy';
import { SeededRandom } from '../cards/random';
import type { Move, Situation, Thinker } from '../engine/define/strategy';
import { deciderOf } from '../engine/table/table';
import type { Table } from '../engine/table/table';
import type { Decision } from './decision';
import { unlessRejected } from './guess';
import type { Guess } from './guess';
import { Guide } from './guide';
import type { ComparisonOptions, Effort, Plan, Standings, Trial } from './guide';
import { estimateOf, meanOf } from './statistics';

/** Guesses between one look for hopeless plans and the next. */
const GUESSES_PER_WEEDING = 32;
/** Standard errors by which a plan must fall short before it is weeded out. */
const CONFIDENCE = 1.7;

/** What a search makes of one plan. */
interface Valuation extends Trial {
  /** Its mean result, corrected for the luck of the guesses on which it was tried. */
  readonly value: number;
  /** The standard error of its difference from the first plan's value. */
  readonly error: number;
}

/** The result of a playout of `made` moves, for the deciding seat. */
type Measure = (world: Guess, made: number) => number;

/**
 * Values moves by playing each out on the same guessed deals, with the same luck. `hard` takes the
 * best, a hint names it, and a review measures what was played against it.
 */
export class Search {
  private readonly world: Guess;
  /** A generator for each seat, so that one seat's extra move does not change the others' luck. */
  private readonly luck: readonly SeededRandom[];
  /** The plans that are still in the running, and the others, the last to be dropped first. */
  private field: Trial[];
  private dropped: Trial[] = [];

  constructor(
    private readonly guide: Guide,
    plans: readonly Plan<Table>[],
    private readonly effort: Effort,
    private readonly measure: Measure = (world, made) =>
      guide.result(world, guide.decision.seat, made),
  ) {
    this.world = guide.decision.spareWorld();
    this.luck = this.world.table.hands.map(({ seat }) => new SeededRandom(seat));
    this.field = plans.map((plan) => ({ plan, results: [] }));
  }

  /** Spends the effort on finding the best, dropping the worse half after each heat. Best first. */
  race(): Valuation[] {
    while (this.isOpen()) {
      const { length } = this.field;
      const heatsLeft = Math.ceil(Math.log2(length));
      const guesses = Math.max(1, Math.floor(this.effort.left / heatsLeft / length));
      for (let i = 1; i <= guesses && this.isOpen(); i++) {
        if (this.tryAll() && this.field[0].results.length % GUESSES_PER_WEEDING === 0) this.weed();
      }
      this.rank();
      this.keep((_, place) => place < length / 2);
    }
    return this.valuations();
  }

  /** Spends the effort evenly, so that no value is flattered by a choice. In the order given. */
  survey(): Valuation[] {
    while (this.effort.left > 0) this.tryAll();
    return this.valuations();
  }

  private isOpen(): boolean {
    return (
      this.effort.left > 0 && this.field.some(({ plan }) => plan.move !== this.field[0].plan.move)
    );
  }

  /** A guess that the rules reject after any of the plans counts for none of them. */
  private tryAll(): boolean {
    const stream = this.guide.decision.random.below(2 ** 30);
    const results = unlessRejected(() => {
      const guess = this.guide.guess();
      return this.field.map(({ plan }) => this.tryOne(plan, guess, stream));
    });
    if (results === undefined) this.effort.spend(0);
    else this.field.forEach((trial, i) => trial.results.push(results[i]));
    return results !== undefined;
  }

  private tryOne(plan: Plan<Table>, guess: Guess, stream: number): number {
    const { world, luck } = this;
    world.copyFrom(guess);
    world.table.dealer.random.useStream(stream);
    for (const random of luck) random.useStream(stream);
    this.guide.start(world);
    begin(plan, world);
    const made = 1 + this.guide.playOut(world, 1, luck, plan.policy);
    this.effort.spend(made);
    return this.measure(world, made);
  }

  private rank(): Standings {
    const standings = this.guide.standings(this.field);
    this.field = sortBy(this.field, (trial) => -standings.meritOf(trial));
    return standings;
  }

  private weed(): void {
    const { meritOf, tolerance } = this.rank();
    const [leader] = this.field;
    const hopeOf = (trial: Trial): number =>
      meritOf(trial) - meritOf(leader) + CONFIDENCE * gapBetween(trial, leader).error;
    if (tolerance !== undefined) this.keep((each) => each === leader || hopeOf(each) > tolerance);
  }

  private keep(test: (trial: Trial, place: number) => boolean): void {
    this.dropped = [...this.field.filter((trial, place) => !test(trial, place)), ...this.dropped];
    this.field = this.field.filter(test);
  }

  private valuations(): Valuation[] {
    const [first] = this.field;
    return [...this.field, ...this.dropped].map((trial) => {
      const { mean, error } = gapBetween(trial, first);
      return { ...trial, value: meanOf(first.results) + mean, error };
    });
  }
}

/** Over the guesses that both were tried on. The rival has had them all. */
function gapBetween({ results }: Trial, rival: Trial): { mean: number; error: number } {
  return estimateOf(results.map((result, i) => result - rival.results[i]));
}

/** Makes a plan's move, and as many of its later parts as this deal allows. */
function begin({ move, rest = [] }: Plan<Table>, world: Guess): void {
  const { table } = world;
  const seat = deciderOf(table);
  world.play(move);
  for (const part of rest) {
    if (table.roundOver || deciderOf(table) !== seat || !world.legal().isLegal(part)) return;
    world.play(part);
  }
}

export function bestMoveBy(guide: Guide): Move {
  return new Search(guide, guide.plans(), guide.effort()).race()[0].plan.move;
}

/** A thinker that can say how it searches, so that a review can search in the same way. */
export interface Searcher extends Thinker<Table> {
  optionsFor(situation: Situation<Table>): ComparisonOptions<Table>;
}

/**
 * Tries each move and lets `policy` finish the round. With a good policy, this beats `treeSearch`.
 * Give a function where the options share something that is worked out for each move.
 */
export function compareMoves<T>(
  options: ComparisonOptions<T> | ((situation: Situation<T>) => ComparisonOptions<T>),
): Thinker<T> {
  const optionsFor = (typeof options === 'function'
    ? options
    : () => options) as unknown as Searcher['optionsFor'];
  const think = (situation: Situation<Table>): Move =>
    bestMoveBy(new Guide(situation as Decision, optionsFor(situation)));
  return { think, optionsFor } as Thinker<unknown> as Thinker<T>;
}
