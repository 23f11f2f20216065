import { v4 as uuid } from 'uuid';
import type { Seat } from '../cards/card';
import { markOf } from '../engine/define/game';
import type { Game } from '../engine/define/game';
import { resolveSetup } from '../engine/define/setup';
import type { Setup } from '../engine/define/setup';
import type { Level } from '../engine/define/strategy';
import { IllegalMoveError } from '../engine/errors';
import { LiveMatch } from '../engine/match/live-match';
import { dealOn } from '../engine/match/match';
import { printable } from '../text/printable';
import { History, Stopwatch } from './history';
import { SAVE_FORMAT, SAVE_VERSION, SOLO_VERSION, SaveFullError } from './records';
import type { Happening, Header, Save, SaveRecord, Shared, Step } from './records';
import { replaySteps } from './replay-steps';
import { seatingOf } from './seating';
import type { Seating } from './seating';

/** One match with its undo history. It does no I/O: a `Store` listens, and writes its records. */
export class RecordedMatch implements Save {
  readonly setup: Setup;
  readonly level: Level;
  readonly seating: Seating;
  header: Header;
  /** All that has happened, undone moves included. It only grows. */
  readonly records: SaveRecord[];
  /** Replaced by `undo`, `redo` and `restart`. */
  match: LiveMatch;
  /** Called after each new record, and by `noteDeal`. */
  onRecord: (() => void) | undefined = undefined;
  /** Set while it is being saved. What has no room is not done, and throws a `SaveFullError`. */
  hasRoomFor: ((records: readonly SaveRecord[]) => boolean) | undefined = undefined;
  /** The match in progress, if this is only the rounds of it that are over. */
  excerptOf: RecordedMatch | undefined = undefined;
  readonly stopwatch: Stopwatch;
  private readonly history: History;

  /** Replays a save. Throws a `SetupError` or a `ReplayError` if the game refuses it. */
  constructor(
    readonly game: Game,
    { header, records }: Save,
  ) {
    this.header = header;
    this.records = [...records];
    this.level = header.level;
    this.seating = seatingOf(header);
    const { rulesVersion, positions } = header;
    this.setup = { ...resolveSetup(game, header), rulesVersion, ...(positions && { positions }) };
    this.history = new History(records);
    this.stopwatch = new Stopwatch(records);
    // What redo would bring back is checked now, so that redo cannot fail.
    if (this.history.canRedo) replaySteps(this.dealAgain(), this.history.line);
    this.match = this.replay();
  }

  /** Deals a new match. `choseDeal`: the player gave the seed or stacked the deck. */
  static start(
    game: Game,
    setup: Setup,
    level: Level,
    { choseDeal = false, shared }: { choseDeal?: boolean; shared?: Shared } = {},
  ): RecordedMatch {
    const { rules, players, seed, deck, rounds, name, rulesVersion = game.version } = setup;
    const identity = { id: uuid(), started: new Date().toISOString() };
    const table = { ...markOf(game), rulesVersion, rules, players, level };
    const laidOut = setup.positions && { positions: [...setup.positions] };
    const deal = { seed, deck: [...deck], ...laidOut, choseDeal, rounds, name };
    const version = shared || laidOut || rulesVersion > 1 ? SAVE_VERSION : SOLO_VERSION;
    const format = { format: SAVE_FORMAT, version } as const;
    const header = { ...format, ...identity, ...table, ...deal, ...(shared && { shared }) };
    return new RecordedMatch(game, { header, records: [] });
  }

  get id(): string {
    return this.header.id;
  }

  /** Whether it is a game of several people. */
  get isShared(): boolean {
    return this.header.shared !== undefined;
  }

  /** Whether the player peeked, undid, took a hint or chose the deal. */
  get assisted(): boolean {
    return this.header.choseDeal || this.history.helped;
  }

  get resigned(): boolean {
    return this.history.resigned;
  }

  /** Who resigned, if anyone has. */
  get resigner(): Seat | undefined {
    return this.resigned ? this.history.resigner : undefined;
  }

  get finished(): boolean {
    return this.resigned || this.match.over || this.isLeftToBots;
  }

  /** A game with no end of its own stops when its last person is out. */
  private get isLeftToBots(): boolean {
    const { game, setup, seating, match } = this;
    const isGone = (seat: Seat): boolean =>
      seating[seat].kind === 'bot' || match.runner.table.out[seat];
    return [...seating.keys()].every(isGone) && game.isEndless(setup.rules) && !setup.rounds;
  }

  /** Whether the result has been dealt with, and must not be counted again. */
  get closed(): boolean {
    return this.history.closed;
  }

  /** The moves in force, a command each. */
  get steps(): Step[] {
    return this.history.steps;
  }

  /** Commands given ahead of their turn, where seats choose at the same time. */
  get early(): ReadonlyMap<Seat, string> {
    return this.history.early;
  }

  /** Keeps a command until its turn comes. With none, takes back the one that is kept. */
  setEarly(seat: Seat, command?: string): void {
    this.record({ event: 'early', seat, ...(command !== undefined && { command }) });
  }

  /** Whether a seat has a decision in force. */
  hasMoved(seat: Seat): boolean {
    return this.history.undosFor(seat) > 0;
  }

  /**
   * Plays for the seat to act, or throws an `IllegalMoveError` with nothing changed. A `decision`
   * is the player's own command, given whole; a bot's move or a forced one is `automatic`. The
   * commands of a staged turn come together, and make one record.
   */
  play(text: string | readonly string[], how: 'decision' | 'automatic'): void {
    if (this.resigned) throw new IllegalMoveError('The game is over.');
    const decision = how === 'decision';
    const played = [text].flat().flatMap((each) => this.match.play(each, decision));
    const step = { seat: played[0].seat, moves: played.map((move) => move.text) };
    this.record(decision ? { ...step, decision, ...this.stopwatch.noteMove() } : step);
  }

  /** Takes back a resignation, or else a seat's last decision and all that followed it. */
  undo(seat: Seat = 0): boolean {
    return this.travel('undo', this.resigned ? 1 : this.history.undosFor(seat));
  }

  /** In a game of one seat: takes back any resignation, and so many decisions. */
  takeBack(decisions: number): boolean {
    return this.travel('undo', Number(this.resigned) + decisions);
  }

  /** Makes the decision that was undone again, and all up to the seat's next. */
  redo(seat: Seat = 0): boolean {
    return this.travel('redo', this.resigned ? 0 : this.history.redosFor(seat));
  }

  /** Undoes every decision. */
  restart(): boolean {
    return this.travel('restart', Number(this.resigned || this.history.hasDecision));
  }

  /** Another match with the first so many steps of this one. Its deal is known, so it is assisted. */
  copyTo(steps: number): RecordedMatch {
    const header = { ...this.header, id: uuid(), choseDeal: true, daily: undefined };
    return new RecordedMatch(this.game, { header, records: this.steps.slice(0, steps) });
  }

  /** For looking back at the rounds that are over. To see their hidden cards meanwhile is a peek. */
  excerpt(): RecordedMatch {
    const excerpt = this.copyTo(this.settledSteps.length);
    excerpt.excerptOf = this;
    excerpt.onRecord = () => this.note('peek');
    return excerpt;
  }

  /** The steps of the rounds that are over. */
  get settledSteps(): Step[] {
    const { moves, standings } = this.match;
    let settled = moves.findLastIndex(({ round }) => round <= standings.length) + 1;
    return this.steps.filter((step) => (settled -= step.moves.length) >= 0);
  }

  /** The match as it stood before any move. */
  dealAgain(): LiveMatch {
    const given = this.seating.map(({ name }, seat) => this.history.names.get(seat) ?? name);
    const names = given.map((name) => printable(name ?? '').trim() || undefined);
    return new LiveMatch(this.game, this.setup, names);
  }

  /** Marks the game as assisted. Once it has finished, a look at the cards is no help. */
  note(event: 'peek' | 'hint'): void {
    if (!this.finished) this.record({ event });
  }

  /** A deal leaves no record, yet a hand that was seen is worth saving, and a game can end in one. */
  noteDeal(): void {
    this.onRecord?.();
  }

  resign(seat: Seat = 0): void {
    if (!this.finished) this.record({ event: 'resign', ...(this.isShared && { seat }) });
  }

  /** For a person who takes a seat after the deal. */
  rename(seat: Seat, name: string): void {
    this.match.rename(seat, name);
    this.record({ event: 'name', seat, name });
  }

  /** For the store, once it has dealt with the result. */
  close(): void {
    this.add({ event: 'end' });
  }

  /** For the store: makes this a match of its own, when another terminal has played the save on. */
  branch(): void {
    this.header = { ...this.header, id: uuid() };
  }

  private travel(event: Happening['event'], times: number): boolean {
    if (times === 0) return false;
    const records = Array.from({ length: times }, () => ({ event }));
    if (this.hasRoomFor?.(records) === false) throw new SaveFullError();
    for (const record of records) this.add(record);
    this.match = this.replay();
    this.onRecord?.();
    return true;
  }

  private record(record: SaveRecord): void {
    if (this.hasRoomFor?.([record]) === false) {
      // Only making a command tells how many moves it is, so it has to be taken back.
      if ('moves' in record) this.match = this.replay();
      throw new SaveFullError();
    }
    this.add(record);
    this.onRecord?.();
  }

  private add(record: SaveRecord): void {
    this.records.push(record);
    this.history.add(record);
  }

  private replay(): LiveMatch {
    const { steps, canRedo, closed, resigned, early } = this.history;
    const match = replaySteps(this.dealAgain(), steps);
    // Deals are not recorded, but a decision may be waiting after one, and a match may end in one.
    if (canRedo || early.size > 0 || (closed && !resigned)) dealOn(match);
    return match;
  }
}
