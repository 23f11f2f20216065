import type { Seat } from '../cards/card';
import type { Random } from '../cards/random';
import type { Move, Policy, Situation } from '../engine/define/strategy';
import type { Runner } from '../engine/run/runner';
import { pooledPoints, sameSide } from '../engine/table/sides';
import { deciderOf } from '../engine/table/table';
import type { Table } from '../engine/table/table';
import { countTeams } from '../engine/table/teams';
import type { Candidates } from './candidates';
import type { Decision } from './decision';
import type { Guess } from './guess';
import { LikelyDeals } from './likely-deals';
import type { DealLikelihood } from './likely-deals';
import { meanOf } from './statistics';

/** What both kinds of search can be given. */
export interface SearchOptions<T> {
  /** Playouts for each move, unless the user asks for another number. */
  readonly budget: number;
  /** Plays the playouts. The default picks a random command, and then random arguments. */
  readonly policy?: Policy<T>;
  /** How good a table is for a seat, on any scale. The default is its lead in points. */
  evaluate?(t: T, seat: Seat): number;
  /** The most moves in one playout. The default is 400. */
  readonly depth?: number;
}

const DEFAULT_DEPTH = 400;

/** The moves that a playout may average before the search stops early. */
const MOVES_PER_PLAYOUT = 150;

/** Counts work, not time, so that a seed always gives the same game and long rounds stay quick. */
export class Effort {
  constructor(
    private playouts: number,
    private moves: number = playouts * MOVES_PER_PLAYOUT,
  ) {}

  static of(situation: Situation<Table>, options: SearchOptions<Table>): Effort {
    return new Effort(situation.budget ?? options.budget);
  }

  get left(): number {
    return this.moves > 0 ? this.playouts : 0;
  }

  spend(moves: number): void {
    this.playouts--;
    this.moves -= moves;
  }
}

/** This round's points against the mean of the other teams'. A side's are shared out evenly first. */
export function leadInPoints(t: Table, seat: Seat): number {
  const teams = countTeams(t);
  const points = pooledPoints(t);
  let others = 0;
  for (let each = 0; each < teams; each++) if (each !== seat % teams) others += points[each];
  const lead = points[seat] - others / Math.max(1, teams - 1);
  return t.layout.lowScoreWins ? -lead : lead;
}

/** In points, for winning the game, and against for losing it. It serves a game with no points. */
const WINNING = 0.5;

/** The lead in points, and whether the seat's side has won the game. */
export function standing(world: Runner, seat: Seat): number {
  const lead = leadInPoints(world.table, seat);
  const winners = world.table.roundOver ? world.winners(undefined) : undefined;
  if (!Array.isArray(winners)) return lead;
  return lead + (winners.some((each) => sameSide(world.table, seat, each)) ? WINNING : -WINNING);
}

/** A move, with what is intended or believed about it. One move may be in several plans. */
export interface Plan<T> {
  readonly move: Move;
  /** Plays the mover's own later moves, in place of the comparison's `policy`. */
  readonly policy?: Policy<T>;
  /** Added once to the sum of its results, so that it takes real evidence to overrule a favourite. */
  readonly headStart?: number;
  /** @internal The later parts of the same command. */
  readonly rest?: readonly Move[];
}

export interface ComparisonOptions<T> extends SearchOptions<T> {
  /** The moves worth comparing. Ties go to the first. The default is every legal move. */
  candidates?(situation: Situation<T>): (Move | Plan<T>)[];
  /** Called once a move. Its result rearranges the hidden cards of each guess: see `likelyHands`. */
  redeal?(situation: Situation<T>): (t: T) => void;
  /** Called once a move. Its result says how well a whole guess explains the others' play, from 0 up. */
  plausibility?(situation: Situation<T>): (t: T) => number;
  /** With `plausibility`, how many guesses are weighed for each that is played. The default is 8. */
  readonly guesses?: number;
  /**
   * Saves time on easy decisions: a move is dropped as soon as it is unlikely to beat the leader by
   * this much, on the scale of `evaluate`. By default the whole budget is spent.
   */
  readonly tolerance?: number;
}

/** A plan, and its result on each guess so far. */
export interface Trial {
  readonly plan: Plan<Table>;
  readonly results: number[];
}

/** How trials stand against each other. */
export interface Standings {
  meritOf(trial: Trial): number;
  /** A gain that is too small to spend playouts on. With none, no trial is dropped early. */
  readonly tolerance: number | undefined;
}

/** What a gain or a loss keeps of its worth with each move, so that the sooner win is preferred. */
const DISCOUNT = 0.999;

/** What a search is told of a game, during one decision. This one knows only its options. */
export class Guide {
  readonly depth: number;
  /** By seat, before the move. */
  private readonly leads: readonly number[];
  private deal: (() => Guess) | undefined = undefined;

  constructor(
    readonly decision: Decision,
    readonly options: ComparisonOptions<Table>,
  ) {
    this.depth = options.depth ?? DEFAULT_DEPTH;
    const { table } = decision.imagine();
    this.leads = table.hands.map(({ seat }) => leadInPoints(table, seat));
  }

  /** The deal for the next playout. A forced move needs none, and so no inference. */
  guess(): Guess {
    return (this.deal ??= this.dealing())();
  }

  effort(): Effort {
    return Effort.of(this.decision, this.options);
  }

  /** About the microseconds that a move of a playout takes. With no policy, every move is weighed. */
  workPerMove(): number {
    return this.options.policy ? 1.5 : 7.5;
  }

  /** A guess has been copied to this table, and a playout is about to start on it. */
  start(_world: Guess): void {}

  /** What is to be compared. */
  plans(): Plan<Table>[] {
    const candidates = this.options.candidates?.(this.decision) ?? this.decision.moves.shortlist();
    return candidates.map((each) => (typeof each === 'number' ? { move: each } : each));
  }

  /** For a tree: the moves of the seat to act, weighted by how likely each is to be best. */
  candidates(world: Guess): Candidates {
    return world.candidates();
  }

  /** For a tree: the moves among which it is to decide. */
  firstCandidates(world: Guess): Candidates {
    return this.candidates(world);
  }

  /** The move of the seat to act in a playout. */
  decide(world: Guess, random: Random): Move {
    return world.decide(this.options.policy, random);
  }

  /**
   * Plays on after `before` moves, and returns how many more it made. `luck` has a generator for
   * each seat, and `own` plays the deciding seat.
   */
  playOut(world: Guess, before: number, luck: readonly Random[] = [], own?: Policy<Table>): number {
    const { table } = world;
    const { seat } = this.decision;
    const horizon = this.horizon(luck[seat] ?? this.decision.random);
    let [made, last] = [before, seat];
    for (; made < this.depth && !table.roundOver; made++) {
      const mover = deciderOf(table);
      const isOwn = mover === seat;
      if (isOwn && made >= horizon && (last !== seat || table.seats === 1)) break;
      last = mover;
      const random = luck[last] ?? this.decision.random;
      world.play(isOwn && own ? world.decide(own, random) : this.decide(world, random));
    }
    return made - before;
  }

  /** How good the end of a playout of `made` moves is for a seat. */
  result(world: Guess, seat: Seat, made: number): number {
    if (this.options.evaluate) return this.options.evaluate(world.table, seat);
    return (this.prospects(world, seat) - this.leads[seat]) * DISCOUNT ** made;
  }

  /** The points that a seat is expected to gain in the rest of a round that was cut short. */
  forecast(_world: Guess, _seat: Seat): number {
    return 0;
  }

  /** The fewest guesses on which the worse half of the plans is dropped. */
  shortestHeat(): number {
    return 1;
  }

  standings(_field: readonly Trial[]): Standings {
    const meritOf = ({ plan, results }: Trial): number =>
      meanOf(results) + (plan.headStart ?? 0) / Math.max(1, results.length);
    return { meritOf, tolerance: this.options.tolerance };
  }

  protected prospects(world: Guess, seat: Seat): number {
    return standing(world, seat) + this.forecast(world, seat);
  }

  /** The moves after which a playout stops, at the start of the deciding seat's next turn. */
  protected horizon(_random: Random): number {
    return Infinity;
  }

  protected redealing(): ((t: Table) => void) | undefined {
    return this.options.redeal?.(this.decision);
  }

  protected likelihood(): DealLikelihood | undefined {
    const { guesses = 8 } = this.options;
    const plausibility = this.options.plausibility?.(this.decision);
    return plausibility && { of: ({ table }) => plausibility(table), guesses, warmUp: 0 };
  }

  private dealing(): () => Guess {
    const { decision } = this;
    const redeal = this.redealing();
    const guess = (): Guess => {
      const world = decision.imagine();
      redeal?.(world.table);
      return world;
    };
    const likelihood = this.likelihood();
    const deals = likelihood && new LikelyDeals(decision, guess, likelihood);
    return deals ? () => deals.next() : guess;
  }
}
