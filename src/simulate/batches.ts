import type { Game } from '../engine/define/game';
import { GameError } from '../engine/errors';
import type { Table } from '../engine/table/table';
import type { GameDriver } from './drivers';
import type { SimulationPlan } from './plan';
import { Rows } from './rows';
import type { ThreadStatus } from './thread-status';

const MOST_MOVES_IN_A_ROUND = 50_000;
const MOST_ROUNDS_IN_A_GAME = 100_000;

/** Consecutive games of a plan. */
export interface Batch {
  readonly first: number;
  readonly count: number;
  /** Where the results are written. */
  readonly cells: Rows['cells'];
}

interface BatchResult {
  /** Fewer than were asked for if play was stopped or failed. The next row is then partly filled. */
  readonly finished: number;
  readonly error?: unknown;
}

/** Plays batches on one thread. */
export class BatchPlayer {
  private readonly measures: readonly ((t: Table) => number)[];
  private roundsInAll = 0;
  private movesUntilHeartbeat = 0;

  constructor(
    game: Game,
    private readonly plan: SimulationPlan,
    private readonly driver: GameDriver,
    private readonly status: ThreadStatus,
  ) {
    this.measures = Object.values(game.definition.simulation?.measures ?? {});
  }

  play({ first, count, cells }: Batch): BatchResult {
    const rows = new Rows(this.plan, cells).clear(count);
    let finished = 0;
    try {
      while (finished < count && this.playGame(first + finished, rows.seek(finished))) finished++;
      return { finished };
    } catch (error) {
      return { finished, error: error ?? String(error) };
    } finally {
      this.status.game = undefined;
    }
  }

  /** Returns false if told to stop. */
  private playGame(index: number, row: Rows): boolean {
    const { driver } = this;
    this.status.game = index;
    for (driver.start(index); this.playRound(row); driver.nextRound()) {
      const winners = driver.winners();
      if (winners !== undefined) {
        row.finish(driver.table, winners);
        return true;
      }
      if (row.rounds === MOST_ROUNDS_IN_A_GAME && this.plan.setup.rounds === undefined) {
        throw new GameError(
          `Nobody had won after ${row.rounds} rounds. Set a limit with --rounds.`,
        );
      }
    }
    return false;
  }

  private playRound(row: Rows): boolean {
    const { driver } = this;
    let moves = 0;
    do {
      if (this.movesUntilHeartbeat <= 0 && !this.heartbeat()) return false;
      const made = driver.play(this.movesUntilHeartbeat);
      // One more, so that rounds which end in the deal count too.
      this.movesUntilHeartbeat -= made + 1;
      moves += made;
      if (moves > MOST_MOVES_IN_A_ROUND) throw endlessRound(driver.table);
    } while (driver.table.roundOver === false);
    this.roundsInAll++;
    row.addRound(moves);
    for (let i = 0; i < this.measures.length; i++) row.addMeasurement(i, this.measure(i));
    return true;
  }

  private measure(index: number): number {
    const value = this.measures[index](this.driver.table);
    if (Number.isFinite(value)) return value;
    throw new GameError(`The measure "${this.plan.measures[index]}" gave ${value}, not a number.`);
  }

  private heartbeat(): boolean {
    const goesOn = this.status.heartbeat(this.roundsInAll);
    if (goesOn) this.movesUntilHeartbeat = this.driver.movesPerHeartbeat;
    return goesOn;
  }
}

function endlessRound({ round }: Table): GameError {
  return new GameError(`Round ${round} had not ended after ${MOST_MOVES_IN_A_ROUND} moves.`);
}
