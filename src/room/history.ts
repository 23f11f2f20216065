import type { Seat } from '../cards/card';
import type { SaveRecord, Step } from './records';

export function isDecision(record: SaveRecord): boolean {
  return 'decision' in record && record.decision === true;
}

/**
 * What a save's records add up to. Undo and redo only move a cursor, so adding a record takes the
 * same time however long the game, and nothing is replayed until the last has been read.
 */
export class History {
  /** The steps in force, and then those that redo would bring back. */
  readonly line: Step[] = [];
  helped = false;
  resigned = false;
  /** Who resigned, if anyone has. */
  resigner: Seat = 0;
  /** The names that were given after the deal, by seat. */
  readonly names = new Map<Seat, string | undefined>();
  /** Commands given ahead of their turn, until that seat moves or any move is taken back. */
  readonly early = new Map<Seat, string>();
  /** Whether the game has finished and its result has been dealt with. */
  closed = false;
  /** Where in `line` each decision stands. */
  private readonly decisions: number[] = [];
  private decisionsInForce = 0;

  constructor(records: readonly SaveRecord[]) {
    for (const record of records) this.add(record);
  }

  get steps(): Step[] {
    return this.line.slice(0, this.decisions[this.decisionsInForce]);
  }

  get hasDecision(): boolean {
    return this.decisionsInForce > 0;
  }

  get canRedo(): boolean {
    return this.decisionsInForce < this.decisions.length;
  }

  /** How many decisions must be undone to take back this seat's last; 0 if it has made none. */
  undosFor(seat: Seat): number {
    const isOwn = (at: number, nth: number): boolean =>
      nth < this.decisionsInForce && this.line[at].seat === seat;
    const last = this.decisions.findLastIndex(isOwn);
    return last < 0 ? 0 : this.decisionsInForce - last;
  }

  /** How many must be made again to reach this seat's next decision. */
  redosFor(seat: Seat): number {
    const undone = this.decisions.slice(this.decisionsInForce);
    const next = undone.findIndex((at, nth) => nth > 0 && this.line[at].seat === seat);
    return next < 0 ? undone.length : next;
  }

  add(record: SaveRecord): void {
    if (!('event' in record)) return this.advance(record);
    const { event, seat = 0 } = record;
    if (event === 'end') this.closed = true;
    else if (event === 'resign') [this.resigned, this.resigner] = [true, seat];
    else if (event === 'name') this.names.set(seat, record.name);
    else if (event === 'early') this.setEarly(seat, record.command);
    else if (event === 'peek' || event === 'hint') this.helped = true;
    else if (event === 'redo') this.goTo(this.decisionsInForce + 1);
    else if (event === 'restart') this.goTo(0);
    else this.goTo(this.decisionsInForce - (this.resigned ? 0 : 1));
  }

  private setEarly(seat: Seat, command: string | undefined): void {
    if (command === undefined) this.early.delete(seat);
    else this.early.set(seat, command);
  }

  private advance(step: Step): void {
    if (this.canRedo) {
      this.line.length = this.decisions[this.decisionsInForce];
      this.decisions.length = this.decisionsInForce;
    }
    if (step.decision) this.decisionsInForce = this.decisions.push(this.line.length);
    this.line.push(step);
    this.early.delete(step.seat);
    this.closed = false;
  }

  private goTo(decisions: number): void {
    this.decisionsInForce = Math.max(0, Math.min(decisions, this.decisions.length));
    this.early.clear();
    this.helped = true;
    this.resigned = false;
    this.closed = false;
  }
}

/** The time spent on one game, over all its sittings. It is saved with each move. */
export class Stopwatch {
  private saved: number;
  /** In milliseconds: when the game would have begun, had it all been played in this sitting. */
  private origin: number | undefined = undefined;

  constructor(records: readonly SaveRecord[]) {
    const timed = records.findLast((record) => 'seconds' in record);
    this.saved = (timed && 'seconds' in timed && timed.seconds) || 0;
  }

  /** In whole seconds, as of the last move. */
  get atLastMove(): number {
    return this.saved;
  }

  get now(): number {
    return this.origin === undefined ? this.saved : (performance.now() - this.origin) / 1000;
  }

  start(): void {
    this.origin ??= performance.now() - this.saved * 1000;
  }

  /** What to save with a move. Nothing, if the watch has not been started. */
  noteMove(): { seconds?: number } {
    this.saved = Math.floor(this.now);
    return this.origin === undefined ? {} : { seconds: this.saved };
  }
}
