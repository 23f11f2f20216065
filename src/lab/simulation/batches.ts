import type { Game } from '../../engine/contract';
import { GameError } from '../../engine/errors';
import type { Table } from '../../engine/table';
import type { Lane } from './lanes';
import type { Plan } from './plan';
import { Rows } from './rows';
import type { Venue } from './venues';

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
  private movesUntilBeat = 0;

  constructor(
    game: Game,
    private readonly plan: Plan,
    private readonly venue: Venue,
    private readonly lane: Lane,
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
      this.lane.game = undefined;
    }
  }

  /** Returns false if told to stop. */
  private playGame(index: number, row: Rows): boolean {
    const { venue } = this;
    this.lane.game = index;
    for (venue.start(index); this.playRound(row); venue.nextRound()) {
      const winners = venue.winners();
      if (winners !== undefined) {
        row.finish(venue.table, winners);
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
    const { venue } = this;
    let moves = 0;
    do {
      if (this.movesUntilBeat <= 0 && !this.beat()) return false;
      const made = venue.play(this.movesUntilBeat);
      // One more, so that rounds which end in the deal count too.
      this.movesUntilBeat -= made + 1;
      moves += made;
      if (moves > MOST_MOVES_IN_A_ROUND) throw endlessRound(venue.table);
    } while (venue.table.roundOver === false);
    this.roundsInAll++;
    row.addRound(moves);
    for (let i = 0; i < this.measures.length; i++) row.addMeasurement(i, this.measure(i));
    return true;
  }

  private measure(index: number): number {
    const value = this.measures[index](this.venue.table);
    if (Number.isFinite(value)) return value;
    throw new GameError(`The measure "${this.plan.measures[index]}" gave ${value}, not a number.`);
  }

  private beat(): boolean {
    const goesOn = this.lane.beat(this.roundsInAll);
    if (goesOn) this.movesUntilBeat = this.venue.movesPerBeat;
    return goesOn;
  }
}

function endlessRound({ round }: Table): GameError {
  return new GameError(`Round ${round} had not ended after ${MOST_MOVES_IN_A_ROUND} moves.`);
}
