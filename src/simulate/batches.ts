import type { Seat } from '../cards/card';
import type { Game } from '../engine/define/game';
import { GameError } from '../engine/errors';
import type { Table } from '../engine/table/table';
import type { GameDriver } from './drivers';
import { measuresOf } from './plan';
import type { SimulationPlan } from './plan';
import type { ThreadStatus } from './thread-status';

const ROUNDS = 0;
const MOVES = 1;
const WINNERS = 2;
const SCORES = 3;

const sharedCells = (count: number): Rows['cells'] =>
  new Float64Array(new SharedArrayBuffer(count * Float64Array.BYTES_PER_ELEMENT));

/**
 * The results of consecutive games, packed as numbers in memory that the threads share.
 * It is read and written one game at a time, at a cursor.
 */
export class Rows {
  readonly cells: Float64Array<SharedArrayBuffer>;
  private readonly firstMeasure: number;
  private readonly width: number;
  private at = 0;

  /** Takes a number of games to make room for, or another thread's `cells`. */
  constructor(plan: SimulationPlan, content: number | Rows['cells']) {
    this.firstMeasure = SCORES + plan.setup.players;
    this.width = this.firstMeasure + 2 * plan.measures.length;
    this.cells = typeof content === 'number' ? sharedCells(content * this.width) : content;
  }

  clear(count: number): this {
    this.cells.fill(0, 0, count * this.width);
    return this;
  }

  seek(row: number): this {
    this.at = row * this.width;
    return this;
  }

  get rounds(): number {
    return this.cells[this.at + ROUNDS];
  }

  get moves(): number {
    return this.cells[this.at + MOVES];
  }

  /** A bit for each seat. */
  get winners(): number {
    return this.cells[this.at + WINNERS];
  }

  hasWon(seat: Seat): boolean {
    return ((this.winners >> seat) & 1) === 1;
  }

  score(seat: Seat): number {
    return this.cells[this.at + SCORES + seat];
  }

  sumOf(measure: number): number {
    return this.cells[this.at + this.firstMeasure + 2 * measure];
  }

  sumOfSquaresOf(measure: number): number {
    return this.cells[this.at + this.firstMeasure + 2 * measure + 1];
  }

  addRound(moves: number): void {
    this.cells[this.at + ROUNDS]++;
    this.cells[this.at + MOVES] += moves;
  }

  addMeasurement(measure: number, value: number): void {
    const cell = this.at + this.firstMeasure + 2 * measure;
    this.cells[cell] += value;
    this.cells[cell + 1] += value * value;
  }

  finish({ scores }: Table, winners: readonly Seat[]): void {
    const { cells, at } = this;
    for (let i = 0; i < winners.length; i++) cells[at + WINNERS] |= 1 << winners[i];
    for (let seat = 0; seat < scores.length; seat++) cells[at + SCORES + seat] = scores[seat];
  }
}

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
  /** Of the batch in play. */
  private finished = 0;
  private movesInRound = 0;
  private roundsInAll = 0;
  private movesUntilHeartbeat = 0;

  constructor(
    game: Game,
    private readonly plan: SimulationPlan,
    private readonly driver: GameDriver,
    private readonly status: ThreadStatus,
  ) {
    this.measures = Object.values(measuresOf(game));
  }

  async play(batch: Batch): Promise<BatchResult> {
    const rows = new Rows(this.plan, batch.cells).clear(batch.count);
    this.finished = 0;
    try {
      for (this.playGames(batch, rows); this.driver.thinking; this.playGames(batch, rows)) {
        await this.driver.thinking;
      }
      return { finished: this.finished };
    } catch (error) {
      return { finished: this.finished, error: error ?? String(error) };
    } finally {
      this.status.game = undefined;
    }
  }

  /** Goes on from where it left off, until the batch ends, it is told to stop or a bot must think. */
  private playGames({ first, count }: Batch, rows: Rows): void {
    while (
      this.finished < count &&
      this.playGame(first + this.finished, rows.seek(this.finished))
    ) {
      this.finished++;
    }
  }

  /** Returns whether the game was finished. */
  private playGame(index: number, row: Rows): boolean {
    const { driver, status } = this;
    if (status.game !== index) {
      status.game = index;
      this.movesInRound = 0;
      driver.start(index);
    }
    for (; this.playRound(row); driver.nextRound()) {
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
    do {
      if (this.movesUntilHeartbeat <= 0 && !this.heartbeat()) return false;
      const made = driver.play(this.movesUntilHeartbeat);
      // One more, so that rounds which end in the deal count too.
      this.movesUntilHeartbeat -= made + 1;
      this.movesInRound += made;
      if (driver.thinking !== undefined) return false;
      if (this.movesInRound > MOST_MOVES_IN_A_ROUND) throw endlessRound(driver.table);
    } while (driver.table.roundOver === false);
    this.roundsInAll++;
    row.addRound(this.movesInRound);
    this.movesInRound = 0;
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
