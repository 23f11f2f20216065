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
import { estimateOf } from './statistics';

/** Guesses between one look for hopeless plans and the next. */
const GUESSES_PER_WEEDING = 32;
/** Standard errors by which a plan must fall short before it is weeded out. */
const CONFIDENCE = 1.7;

/** Plays plans out on guessed deals, one at a time. */
export class Playout {
  /** Where the last playout stopped. */
  readonly world: Guess;
  /** A generator for each seat, so that one seat's extra move does not change the others' luck. */
  private readonly luck: readonly SeededRandom[];

  constructor(private readonly guide: Guide) {
    this.world = guide.decision.spareWorld();
    this.luck = this.world.table.hands.map(({ seat }) => new SeededRandom(seat));
  }

  /** Returns how many moves were made. The same `stream` gives the same luck. */
  play(plan: Plan<Table>, guess: Guess, stream: number): number {
    const { world, luck, guide } = this;
    world.copyFrom(guess);
    world.table.dealer.random.useStream(stream);
    for (const random of luck) random.useStream(stream);
    guide.start(world);
    begin(plan, world);
    return 1 + guide.playOut(world, 1, luck, plan.policy);
  }

  /** Plays on to the round's end, if the guide stopped short after so many moves. Returns how many more. */
  finish(made: number): number {
    const { world, luck, guide } = this;
    let more = 0;
    for (; made + more < guide.depth && !world.table.roundOver; more++)
      world.play(guide.decide(world, luck[deciderOf(world.table)]));
    return more;
  }
}

/** Finds the best move by playing each out on the same guessed deals, with the same luck. */
export class Search {
  private readonly playout: Playout;
  /** The plans that are still in the running, and the others, the last to be dropped first. */
  private field: Trial[];
  private dropped: Trial[] = [];

  constructor(
    private readonly guide: Guide,
    plans: readonly Plan<Table>[],
    private readonly effort: Effort,
  ) {
    this.playout = new Playout(guide);
    this.field = plans.map((plan) => ({ plan, results: [] }));
  }

  /** Spends the effort on finding the best, dropping the worse half after each heat. Best first. */
  race(): Trial[] {
    while (this.isOpen()) {
      const { length } = this.field;
      const heatsLeft = Math.ceil(Math.log2(length));
      const share = Math.floor(this.effort.left / heatsLeft / length);
      const guesses = Math.max(this.guide.shortestHeat(), share);
      for (let i = 1; i <= guesses && this.isOpen(); i++) {
        if (this.tryAll() && this.field[0].results.length % GUESSES_PER_WEEDING === 0) this.weed();
      }
      this.rank();
      this.keep((_, place) => place < length / 2);
    }
    return [...this.field, ...this.dropped];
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
    const { guide, playout } = this;
    const made = playout.play(plan, guess, stream);
    this.effort.spend(made);
    return guide.result(playout.world, guide.decision.seat, made);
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

/** A thinker that can say how it searches, so that the judge can search in the same way. */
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
