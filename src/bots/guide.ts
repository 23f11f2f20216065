import type { Seat } from '../cards/card';
import type { Random } from '../cards/random';
import type { Situation } from '../engine/define/strategy';
import type { Move } from '../engine/run/moves';
import type { Table } from '../engine/run/table';
import type { Candidates } from './candidates';
import type { Guess } from './guess';
import { DEFAULT_DEPTH, leadInPoints, standing } from './playout';
import type { SearchOptions } from './playout';

/** What a gain or a loss keeps of its worth with each move, so that the sooner win is preferred. */
const DISCOUNT = 0.999;

/** What a tree search is told of a game, during one decision. This one knows only its options. */
export class Guide {
  readonly depth: number;
  /** By seat, before the move. */
  private readonly leads: readonly number[];

  constructor(
    protected readonly situation: Situation<Table>,
    readonly options: SearchOptions<Table>,
  ) {
    this.depth = options.depth ?? DEFAULT_DEPTH;
    const { table } = situation.imagine();
    this.leads = table.hands.map(({ seat }) => leadInPoints(table, seat));
  }

  /** The deal for the next pass. */
  guess(): Guess {
    return this.situation.imagine() as Guess;
  }

  /** The moves of the seat to act, weighted by how likely each is to be best. */
  candidates(world: Guess): Candidates {
    return world.candidates();
  }

  /** The moves among which the search is to decide. */
  firstCandidates(world: Guess): Candidates {
    return this.candidates(world);
  }

  /** Another seat's secret move, which the tree does not choose. */
  decide(world: Guess, random: Random): Move {
    return world.decide(this.options.policy, random);
  }

  /** Plays on from a leaf that is `made` moves deep, and returns how many more it made. */
  playOut(world: Guess, made: number): number {
    return world.playOut(this.options.policy, this.situation.random, this.depth - made);
  }

  /** How good the end of a pass of `made` moves is for a seat. */
  result(world: Guess, seat: Seat, made: number): number {
    if (this.options.evaluate) return this.options.evaluate(world.table, seat);
    return (this.prospects(world, seat) - this.leads[seat]) * DISCOUNT ** made;
  }

  protected prospects(world: Guess, seat: Seat): number {
    return standing(world, seat);
  }
}
