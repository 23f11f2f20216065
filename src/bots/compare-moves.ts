import type { Move } from '../engine/run/moves';
import type { Policy, Situation, Thinker, World } from '../engine/define/strategy';
import type { Table } from '../engine/run/table';
import { unlessRejected } from './guess';
import { DEFAULT_DEPTH, Effort, leadInPoints } from './playout';
import type { SearchOptions } from './playout';

/** A move, with what is intended or believed about it. One move may be in several plans. */
export interface Plan<T> {
  readonly move: Move;
  /** Plays the mover's own later moves, in place of the comparison's `policy`. */
  readonly policy?: Policy<T>;
  /** Added once to the sum of its results, so that it takes real evidence to overrule a favourite. */
  readonly headStart?: number;
}

export interface ComparisonOptions<T> extends SearchOptions<T> {
  /** The moves worth comparing. Ties go to the first. The default is every legal move. */
  candidates?(situation: Situation<T>): (Move | Plan<T>)[];
  /** Called once a move. Its result says how well a guess explains the others' play, from 0 up. */
  plausibility?(situation: Situation<T>): (t: T) => number;
  /** With `plausibility`, how many guesses each world is chosen from. The default is 8. */
  readonly guesses?: number;
  /**
   * Called once a move. Its result rearranges the hidden cards of each guess. Use it when so few
   * deals explain the others' play that `plausibility` would seldom meet one.
   */
  redeal?(situation: Situation<T>): (t: T) => void;
  /**
   * Saves time on easy decisions: a move is dropped as soon as it is unlikely to beat the leader by
   * this much, on the scale of `evaluate`. By default the whole budget is spent.
   */
  readonly tolerance?: number;
}

/** With `tolerance`, the guesses tried between one weeding and the next. */
const WORLDS_PER_WEEDING = 32;
/** Standard errors by which a move must fall short before it is weeded out. */
const CONFIDENCE = 1.7;

class Candidate {
  total: number;
  /** One for each guess so far. */
  readonly results: number[] = [];

  constructor(
    readonly move: Move,
    readonly policy: Policy<Table> | undefined,
    headStart: number,
  ) {
    this.total = headStart;
  }

  /** The most by which it could plausibly be better than a rival that was tried on the same guesses. */
  hopeAgainst(rival: Candidate): number {
    const gaps = this.results.map((result, i) => result - rival.results[i]);
    const mean = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
    const spread = Math.sqrt(gaps.reduce((sum, gap) => sum + (gap - mean) ** 2, 0));
    return (this.total - rival.total + CONFIDENCE * spread) / gaps.length;
  }
}

/** Plays every candidate out on the same guesses, dropping the worse half after each heat. */
class Comparison {
  private readonly effort: Effort;
  private readonly weigh: ((t: Table) => number) | undefined;
  private readonly redeal: ((t: Table) => void) | undefined;
  private readonly trial: World<Table>;
  private readonly chosen: World<Table>;
  /** The candidates that are still in the running. */
  private field: Candidate[];

  constructor(
    private readonly situation: Situation<Table>,
    private readonly options: ComparisonOptions<Table>,
    plans: readonly Plan<Table>[],
  ) {
    this.effort = new Effort(situation, options);
    this.weigh = options.plausibility?.(situation);
    this.redeal = options.redeal?.(situation);
    this.trial = situation.imagine(1);
    this.chosen = situation.imagine(2);
    this.field = plans.map(
      (plan) => new Candidate(plan.move, this.policyFor(plan), plan.headStart ?? 0),
    );
  }

  bestMove(): Move {
    while (this.isOpen()) {
      const { length } = this.field;
      const heatsLeft = Math.ceil(Math.log2(length));
      const worlds = Math.max(1, Math.floor(this.effort.left / heatsLeft / length));
      for (let i = 0; i < worlds && this.isOpen(); i++) this.tryAll();
      this.field = this.ranking().slice(0, Math.ceil(length / 2));
    }
    return this.field[0].move;
  }

  private isOpen(): boolean {
    return this.effort.left > 0 && offerAChoice(this.field);
  }

  private ranking(): Candidate[] {
    return this.field.sort((a, b) => b.total - a.total);
  }

  private policyFor({ policy: own }: Plan<Table>): Policy<Table> | undefined {
    const { policy } = this.options;
    const { seat } = this.situation.t;
    if (own === undefined) return policy;
    return (t, moves, random) =>
      (t.seat === seat ? own : policy)?.(t, moves, random) ?? moves.pick(random);
  }

  /** A guess that the rules reject after any of the moves counts for none of them. */
  private tryAll(): void {
    const { field } = this;
    const { tolerance } = this.options;
    const results = unlessRejected(() => {
      const world = this.guess();
      return field.map((candidate) => this.tryOne(candidate, world));
    });
    if (results === undefined) return this.effort.spend(0);
    field.forEach((candidate, i) => {
      candidate.total += results[i];
      candidate.results.push(results[i]);
    });
    if (tolerance === undefined || field[0].results.length % WORLDS_PER_WEEDING !== 0) return;
    const [leader, ...rivals] = this.ranking();
    this.field = [leader, ...rivals.filter((rival) => rival.hopeAgainst(leader) > tolerance)];
  }

  private tryOne({ move, policy }: Candidate, world: World<Table>): number {
    const { depth = DEFAULT_DEPTH, evaluate = leadInPoints } = this.options;
    const { trial, situation } = this;
    trial.copyFrom(world);
    trial.play(move);
    this.effort.spend(trial.playOut(policy, situation.random, depth));
    return evaluate(trial.table, situation.t.seat);
  }

  /** One of several guesses, chosen in proportion to its plausibility. */
  private guess(): World<Table> {
    const { situation, weigh, chosen } = this;
    if (weigh === undefined) return this.imagine();
    for (let left = this.options.guesses ?? 8, total = 0; left > 0; left--) {
      const world = this.imagine();
      const weight = weigh(world.table);
      total += weight;
      if (situation.random.fraction() * total <= weight) chosen.copyFrom(world);
    }
    return chosen;
  }

  private imagine(): World<Table> {
    const world = this.situation.imagine();
    this.redeal?.(world.table);
    return world;
  }
}

function offerAChoice(plans: readonly { readonly move: Move }[]): boolean {
  return plans.some(({ move }) => move !== plans[0].move);
}

/** Tries each move and lets `policy` finish the round. With a good policy, this beats `treeSearch`. */
export function compareMoves<T>(given: ComparisonOptions<T>): Thinker<T> {
  const options = given as ComparisonOptions<unknown> as ComparisonOptions<Table>;
  const think = (situation: Situation<Table>): Move => {
    const candidates = options.candidates?.(situation) ?? situation.moves.list();
    const plans = candidates.map((each) => (typeof each === 'number' ? { move: each } : each));
    return offerAChoice(plans)
      ? new Comparison(situation, options, plans).bestMove()
      : plans[0].move;
  };
  return { think } as Thinker<unknown> as Thinker<T>;
}
