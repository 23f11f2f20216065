import type { Seat } from '../../cards/card';
import { commandText } from '../define/command-spec';
import type { CommandSpec } from '../define/command-spec';
import { achievedIn, together } from '../define/feats';
import type { Achievements } from '../define/feats';
import type { Game } from '../define/game';
import type { Setup } from '../define/setup';
import type { Move, PastMove } from '../define/strategy';
import { IllegalMoveError } from '../errors';
import { Journal } from '../knowledge/journal';
import { namesOf } from '../knowledge/narration';
import { Lookahead } from '../language/lookahead';
import { Parser } from '../language/parser';
import type { Line } from '../language/parser';
import { argumentIn } from '../run/moves';
import { NO_MOVE, Runner } from '../run/runner';
import { isUnfinished } from '../run/staged-moves';
import { deciderOf } from '../table/table';
import { viewOf, withHistory, withLegal } from '../view/observation';
import type { Observation, View } from '../view/observation';
import { sceneOf } from '../view/scene';
import type { Scene } from '../view/scene';
import { scoreSheetOf } from '../view/score-sheet';
import type { ScoreSheet } from '../view/score-sheet';

const ROUNDS_IN_VIEW = 24;

/** One legal move that was made: a single part, if the command typed had several. */
interface PlayedMove {
  /** Who chose it, whoever's cards it played. */
  readonly seat: Seat;
  readonly move: Move;
  /** As `legal()` writes it. */
  readonly text: string;
  readonly command: CommandSpec;
  readonly round: number;
  readonly phase: string;
}

/**
 * A match played in words and witnessed by a journal. It stops after each round, so that the
 * result can be shown, until `nextRound` is called.
 */
export class LiveMatch {
  readonly runner: Runner;
  readonly journal: Journal;
  readonly names: string[];
  readonly moves: PlayedMove[] = [];
  /** The scores at the end of each round. */
  readonly standings: (readonly number[])[] = [];
  /** What seat 0 has done that the game thinks worth recording. */
  feats: Achievements = {};
  /** Set once the match is over. */
  winners: Seat[] | undefined = undefined;
  private readonly parser: Parser;
  /** A pause shows the table in the middle of a move, when no other can be listed. */
  private isMoving = false;
  /** By seat: the journal's, with what the strategy remembers of each round. */
  private readonly histories: PastMove[][] = [];

  constructor(
    readonly game: Game,
    readonly setup: Setup,
    /** The names that people chose, by seat. */
    private readonly givenNames: (string | undefined)[] = [setup.name],
  ) {
    this.runner = new Runner(game, setup);
    this.names = namesOf(game, setup, givenNames);
    this.journal = new Journal(this.runner, this.names);
    this.parser = new Parser(this.runner, this.names);
    this.runner.startMatch(setup.seed, setup.deck.map(game.layout.pack.card));
    this.nextRound();
  }

  get over(): boolean {
    return this.winners !== undefined;
  }

  /** Whether a round has ended and the next is still to be dealt. */
  get betweenRounds(): boolean {
    return this.runner.table.roundOver && !this.over;
  }

  /** The seat that is to choose a move, unless a round or the match has ended. */
  get turn(): Seat | undefined {
    const { table } = this.runner;
    return table.roundOver ? undefined : deciderOf(table);
  }

  nextRound(): void {
    const names = this.setup.history?.names[this.runner.table.round];
    names?.forEach((name, seat) => this.rename(seat, name));
    this.whileMoving(() => this.runner.startRound());
    this.journal.forgetRecentPlay();
    for (const dealt of this.journal.arrivals) dealt.length = 0;
    this.settle();
  }

  legal(): string[] {
    return this.turn === undefined ? [] : withLegal({}, this.runner.legal()).legal;
  }

  /** The moves that this text is sure to mean, without making them. Throws an `IllegalMoveError`. */
  read(text: string, whole: boolean = false): Move[] {
    return this.parse(text, whole).moves;
  }

  /**
   * Makes all of the moves that the text means, or none, and returns them. Only a part that hidden
   * cards turn out to forbid is dropped, since refusing the line would tell what they are.
   */
  play(text: string, whole: boolean = false): PlayedMove[] {
    const { parts, moves } = this.parse(text, whole);
    const played = [this.make(moves[0])];
    for (const part of parts.slice(1)) {
      const move = this.parser.moveFor(part, played[0].seat);
      if (move === undefined) break;
      played.push(this.make(move));
    }
    return played;
  }

  /** Makes a move that is known to be legal. */
  make(move: Move): PlayedMove {
    const command = this.game.commands[move >> 24];
    const text = commandText(command, argumentIn(move));
    const { round, phase } = this.runner.table;
    const played = { seat: deciderOf(this.runner.table), move, text, command, round, phase };
    this.whileMoving(() => this.runner.play(move));
    this.moves.push(played);
    if (this.runner.table.roundOver) this.rememberRound();
    this.settle();
    return played;
  }

  /** Another match, played to the same position or to an earlier one. */
  copy(moves: number = this.moves.length): LiveMatch {
    const copy = new LiveMatch(this.game, this.setup, [...this.givenNames]);
    const dealTo = (round: number): void => {
      while (copy.runner.table.round < round) copy.nextRound();
    };
    for (const { move, round } of this.moves.slice(0, moves)) {
      dealTo(round);
      copy.make(move);
    }
    dealTo(this.moves[moves]?.round ?? this.runner.table.round);
    return copy;
  }

  /** How many times running the seat to act has just played this command. */
  repeats(command: CommandSpec): number {
    const isOther = (move: PlayedMove): boolean =>
      move.seat !== this.turn || move.command !== command;
    return this.moves.length - 1 - this.moves.findLastIndex(isOther);
  }

  /** Whether a seat has played some of the parts of a command, and must play the rest. */
  isInMidCommand(seat: Seat): boolean {
    const last = this.moves.at(-1);
    if (last?.seat !== seat || this.turn !== seat || last.round !== this.runner.table.round) {
      return false;
    }
    const { command } = last;
    if (isUnfinished(this.game, this.runner.table)) return true;
    return command.declared.endsWith !== undefined || this.repeats(command) % command.count > 0;
  }

  /** The narration so far takes the new name too. */
  rename(seat: Seat, name: string): void {
    this.names[seat] = this.givenNames[seat] = name;
  }

  /** Whether a seat may make up its mind before its turn comes, as all choose at the same time. */
  mayChooseEarly(seat: Seat): boolean {
    const { table, sealed } = this.runner;
    const { simultaneous, together } = this.game.definition;
    const { phase, round } = table;
    if (table.roundOver || !table.seatsIn().includes(seat)) return false;
    if (simultaneous?.[phase] !== undefined) return sealed[seat] === NO_MOVE;
    if (!together?.includes(phase)) return false;
    const start = this.moves.findLastIndex((move) => move.phase !== phase || move.round !== round);
    return this.moves.slice(start + 1).every((move) => move.seat !== seat);
  }

  /** Looks at the table as if it were this seat's turn. `look` must change nothing. */
  asMover<Result>(seat: Seat, look: () => Result): Result {
    const { table } = this.runner;
    const { turn } = table;
    if (seat !== this.turn) table.turn = seat;
    try {
      return look();
    } finally {
      table.turn = turn;
    }
  }

  view(seat: Seat): View {
    return viewOf(this.runner, seat);
  }

  observe(seat: Seat): Observation {
    const rest = { ...this.view(seat), position: this.journal.position(seat) };
    const moves = seat === this.turn ? this.runner.legal() : undefined;
    return withHistory(withLegal(rest, moves), this.historyOf(seat));
  }

  scene(seat: Seat, peeking: boolean = false): Scene {
    const ownName = this.givenNames[seat];
    const isChoosing = !this.isMoving && seat === this.turn;
    const scene = sceneOf(this.runner, { seat, names: this.names, ownName, peeking, isChoosing });
    const { patience } = this.game.definition;
    if (patience === undefined && this.turn !== undefined) return scene;
    if (patience === undefined) return { ...scene, sheet: this.sheet(scene, seat, ROUNDS_IN_VIEW) };
    const deal = patience.dealNumber?.(this.runner.seenBy(seat))?.toString();
    const isWon = this.winners?.includes(seat) ?? false;
    return { ...scene, patience: { moves: this.moves.length, isWon, deal } };
  }

  /** The latest rounds, with the seats named as they are in a seat's scene. */
  sheet(scene: Scene, seat: Seat, rounds: number): ScoreSheet {
    const { game, runner, standings, winners } = this;
    const { table } = runner;
    const isScoring = !table.roundOver && table.points.some((points) => points !== 0);
    const soFar = isScoring ? [...standings, table.scores] : standings;
    const scored = { game, table, standings: soFar, winners };
    const names = scene.seats.map(({ name }) => name);
    return scoreSheetOf(scored, scene.isWatched ? 0 : seat, names, rounds);
  }

  private parse(text: string, whole: boolean): Line {
    const { turn, runner, names } = this;
    if (turn === undefined) {
      throw new IllegalMoveError(this.over ? 'The game is over.' : 'The round is over.');
    }
    return this.parser.read(text, {
      whole,
      repeats: (command) => this.repeats(command),
      lookAhead: () => new Lookahead(runner, this.observe(turn), names),
    });
  }

  private whileMoving(change: () => void): void {
    this.isMoving = true;
    try {
      change();
    } finally {
      this.isMoving = false;
    }
  }

  private historyOf(seat: Seat): PastMove[] {
    const history = (this.histories[seat] ??= []);
    for (const move of this.journal.history(seat).slice(history.length)) history.push(move);
    return history;
  }

  private rememberRound(): void {
    const { strategy } = this.game.definition;
    if (strategy?.remember === undefined) return;
    for (let seat = 0; seat < this.setup.players; seat++) {
      const history = this.historyOf(seat);
      const remembered = strategy.remember(this.runner.seenBy(seat));
      history.push(Object.freeze({ ...history.pop()!, remembered }));
    }
  }

  private settle(): void {
    const { roundOver, scores } = this.runner.table;
    if (!roundOver) return;
    this.winners = this.runner.winners(this.setup.rounds);
    this.standings.push([...scores]);
    const { feats } = this.game.definition;
    if (feats) this.feats = together(this.feats, achievedIn(feats, this.runner.table, 0));
  }
}
