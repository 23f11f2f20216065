import type { Seat } from '../cards/card';
import type { Table } from '../engine/table/table';
import type { SimulationPlan } from './plan';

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
