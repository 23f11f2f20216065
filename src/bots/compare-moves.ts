import type { Move } from '../engine/moves';
import type { Situation, Thinker, World } from '../engine/strategy';
import type { Table } from '../engine/table';
import { DEFAULT_DEPTH, Effort, leadInPoints } from './playout';
import type { SearchOptions } from './playout';

export interface ComparisonOptions<T> extends SearchOptions<T> {
  /** The moves worth comparing. Ties go to the first. The default is every legal move. */
  candidates?(situation: Situation<T>): Move[];
  /** Called once a move. Its result says how well a guess explains the others' play, from 0 up. */
  plausibility?(situation: Situation<T>): (t: T) => number;
  /** With `plausibility`, how many guesses each world is chosen from. The default is 8. */
  readonly guesses?: number;
  /**
   * Called once a move. Its result rearranges the hidden cards of each guess. Use it when so few
   * deals explain the others' play that `plausibility` would seldom meet one.
   */
  redeal?(situation: Situation<T>): (t: T) => void;
}

interface Candidate {
  readonly move: Move;
  total: number;
}

/** Plays every candidate out on the same guesses, dropping the worse half after each heat. */
class Comparison {
  private readonly effort: Effort;
  private readonly weigh: ((t: Table) => number) | undefined;
  private readonly redeal: ((t: Table) => void) | undefined;
  private readonly trial: World<Table>;
  private readonly chosen: World<Table>;

  constructor(
    private readonly situation: Situation<Table>,
    private readonly options: ComparisonOptions<Table>,
  ) {
    this.effort = new Effort(situation, options);
    this.weigh = options.plausibility?.(situation);
    this.redeal = options.redeal?.(situation);
    this.trial = situation.imagine(1);
    this.chosen = situation.imagine(2);
  }

  bestOf(moves: readonly Move[]): Move {
    let field = moves.map((move): Candidate => ({ move, total: 0 }));
    while (field.length > 1 && this.effort.left > 0) {
      const heatsLeft = Math.ceil(Math.log2(field.length));
      const worlds = Math.max(1, Math.floor(this.effort.left / heatsLeft / field.length));
      for (let i = 0; i < worlds && this.effort.left > 0; i++) this.tryAll(field, this.guess());
      field = field.sort((a, b) => b.total - a.total).slice(0, Math.ceil(field.length / 2));
    }
    return field[0].move;
  }

  private tryAll(field: readonly Candidate[], world: World<Table>): void {
    const { policy, depth = DEFAULT_DEPTH, evaluate = leadInPoints } = this.options;
    const { trial, situation } = this;
    for (const candidate of field) {
      trial.copyFrom(world);
      trial.play(candidate.move);
      this.effort.spend(trial.playOut(policy, situation.random, depth));
      candidate.total += evaluate(trial.table, situation.t.seat);
    }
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

/** Tries each move and lets `policy` finish the round. With a good policy, this beats `treeSearch`. */
export function compareMoves<T>(given: ComparisonOptions<T>): Thinker<T> {
  const options = given as ComparisonOptions<unknown> as ComparisonOptions<Table>;
  const think = (situation: Situation<Table>): Move => {
    const moves = options.candidates?.(situation) ?? situation.moves.list();
    return moves.length === 1 ? moves[0] : new Comparison(situation, options).bestOf(moves);
  };
  return { think } as Thinker<unknown> as Thinker<T>;
}
