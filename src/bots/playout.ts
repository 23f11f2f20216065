import type { Seat } from '../cards/card';
import type { Policy, Situation } from '../engine/define/strategy';
import type { Runner } from '../engine/run/runner';
import type { Table } from '../engine/table/table';
import { countTeams } from '../engine/table/teams';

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

export const DEFAULT_DEPTH = 400;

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

/** This round's points against the mean of the other teams'. */
export function leadInPoints(t: Table, seat: Seat): number {
  const teams = countTeams(t);
  let others = 0;
  for (let each = 0; each < teams; each++) if (each !== seat % teams) others += t.points[each];
  const lead = t.points[seat] - others / Math.max(1, teams - 1);
  return t.layout.lowScoreWins ? -lead : lead;
}

/** In points, for winning the game, and against for losing it. It serves a game with no points. */
const WINNING = 0.5;

/** The lead in points, and whether the game has been won or lost. */
export function standing(world: Runner, seat: Seat): number {
  const lead = leadInPoints(world.table, seat);
  const winners = world.table.roundOver ? world.winners(undefined) : undefined;
  return Array.isArray(winners) ? lead + (winners.includes(seat) ? WINNING : -WINNING) : lead;
}
