import { v4 as uuid } from 'uuid';
import type { Game } from '../engine/define/contract';
import { IllegalMoveError } from '../engine/errors';
import type { LiveMatch } from '../engine/match/live-match';
import { dealOn } from '../engine/match/match';
import { freshNumber, resolveSetup } from '../engine/define/setup';
import type { Setup } from '../engine/define/setup';
import type { Level } from '../engine/define/strategy';
import { History } from './history';
import { SAVE_FORMAT, SAVE_VERSION } from './records';
import type { Header, Happening, Save, SaveRecord, Step } from './records';
import { replaySteps } from './replay-steps';

function newId(): string {
  return uuid({ random: new Uint8Array(16).map(() => freshNumber(256)) });
}

/** One match with its undo history. It does no I/O: a `Store` listens, and writes its records. */
export class RecordedMatch implements Save {
  readonly setup: Setup;
  readonly level: Level;
  header: Header;
  /** All that has happened, undone moves included. It only grows. */
  readonly records: SaveRecord[];
  /** Replaced by `undo`, `redo` and `restart`. */
  match: LiveMatch;
  /** Called after each new record, and by `noteDeal`. */
  onRecord: (() => void) | undefined = undefined;
  private readonly history: History;

  /** Replays a save. Throws a `SetupError` or a `ReplayError` if the game refuses it. */
  constructor(
    readonly game: Game,
    { header, records }: Save,
  ) {
    this.header = header;
    this.records = [...records];
    this.level = header.level;
    this.setup = resolveSetup(game, header);
    this.history = new History(records);
    // What redo would bring back is checked now, so that redo cannot fail.
    if (this.history.canRedo) replaySteps(game, this.setup, this.history.line);
    this.match = this.replay();
  }

  /** Deals a new match. `choseDeal`: the player gave the seed or stacked the deck. */
  static start(game: Game, setup: Setup, level: Level, { choseDeal = false } = {}): RecordedMatch {
    const { rules, players, seed, deck, rounds, name } = setup;
    const identity = { id: newId(), started: new Date().toISOString() };
    const table = { game: game.id, rulesVersion: game.version, rules, players, level };
    const deal = { seed, deck: [...deck], choseDeal, rounds, name };
    const format = { format: SAVE_FORMAT, version: SAVE_VERSION } as const;
    const header = { ...format, ...identity, ...table, ...deal };
    return new RecordedMatch(game, { header, records: [] });
  }

  get id(): string {
    return this.header.id;
  }

  /** Whether the player peeked, undid, took a hint or chose the deal. */
  get assisted(): boolean {
    return this.header.choseDeal || this.history.helped;
  }

  get resigned(): boolean {
    return this.history.resigned;
  }

  get finished(): boolean {
    return this.resigned || this.match.over;
  }

  /** Whether the result has been dealt with, and must not be counted again. */
  get closed(): boolean {
    return this.history.closed;
  }

  /** The moves in force, a command each. */
  get steps(): Step[] {
    return this.history.steps;
  }

  /**
   * Plays for the seat to act, or throws an `IllegalMoveError` with nothing changed. A `decision`
   * is the player's own command, given whole; a bot's move or a forced one is `automatic`.
   */
  play(text: string, how: 'decision' | 'automatic'): void {
    if (this.resigned) throw new IllegalMoveError('The game is over.');
    const decision = how === 'decision';
    const played = this.match.play(text, decision);
    const step = { seat: played[0].seat, moves: played.map((move) => move.text) };
    this.record(decision ? { ...step, decision } : step);
  }

  /** Takes back a resignation, or else the player's last decision and all that followed it. */
  undo(): boolean {
    return (this.resigned || this.history.hasDecision) && this.travel('undo');
  }

  /** Makes the decision that was undone, and its replies, again. */
  redo(): boolean {
    return !this.resigned && this.history.canRedo && this.travel('redo');
  }

  /** Undoes every decision. */
  restart(): boolean {
    return (this.resigned || this.history.hasDecision) && this.travel('restart');
  }

  /** Marks the game as assisted. Once it has finished, a look at the cards is no help. */
  note(event: 'peek' | 'hint'): void {
    if (!this.finished) this.record({ event });
  }

  /** A deal leaves no record, yet a hand that was seen is worth saving, and a game can end in one. */
  noteDeal(): void {
    this.onRecord?.();
  }

  resign(): void {
    if (!this.finished) this.record({ event: 'resign' });
  }

  /** For the store, once it has dealt with the result. */
  close(): void {
    this.add({ event: 'end' });
  }

  /** For the store: makes this a match of its own, when another terminal has played the save on. */
  branch(): void {
    this.header = { ...this.header, id: newId() };
  }

  private travel(event: Happening['event']): true {
    this.add({ event });
    this.match = this.replay();
    this.onRecord?.();
    return true;
  }

  private record(record: SaveRecord): void {
    this.add(record);
    this.onRecord?.();
  }

  private add(record: SaveRecord): void {
    this.records.push(record);
    this.history.add(record);
  }

  private replay(): LiveMatch {
    const { steps, canRedo, closed, resigned } = this.history;
    const match = replaySteps(this.game, this.setup, steps);
    // Deals are not recorded, but a decision may be waiting after one, and a match may end in one.
    if (canRedo || (closed && !resigned)) dealOn(match);
    return match;
  }
}
