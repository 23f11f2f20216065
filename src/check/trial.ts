import type { Seat } from '../cards/card';
import { SeededRandom } from '../cards/random';
import { commandText } from '../engine/define/command-spec';
import type { Game } from '../engine/define/game';
import { resolveSetup } from '../engine/define/setup';
import type { MatchOptions, Setup } from '../engine/define/setup';
import type { Move } from '../engine/define/strategy';
import { LiveMatch } from '../engine/match/live-match';
import { argumentIn } from '../engine/run/moves';
import { Runner } from '../engine/run/runner';
import { faultFrom } from './faults';
import type { Fault, Finding, FindingKind, Findings } from './faults';

/** Moves and deals in one witnessed game. Longer play is left to the fast runs. */
const MAX_STEPS = 400;

/** One seed and setup, played as often as the inspections need. */
export class Trial {
  /** The moves of the run under way. They go with any finding. */
  moves: Move[] = [];
  /** The checker's own chance, apart from the game's. */
  readonly random: SeededRandom;
  private resolved: Setup | undefined = undefined;

  constructor(
    readonly game: Game,
    private readonly options: MatchOptions,
    readonly findings: Findings,
    readonly outcomes: Outcomes,
  ) {
    this.random = new SeededRandom(`check ${options.seed}`);
  }

  /** Not before it is needed, since a game's `pack` may throw. */
  get setup(): Setup {
    return (this.resolved ??= resolveSetup(this.game, this.options));
  }

  /** A table with no journal, at the start of the match. */
  newRunner(game: Game = this.game): Runner {
    const runner = new Runner(game, this.setup);
    runner.startMatch(this.setup.seed);
    return runner;
  }

  /** Plays from the start. `visit` sees every position, and gives the move where one is due. */
  walk(visit: (live: LiveMatch, step: number) => Move | undefined): void {
    this.moves = [];
    const live = new LiveMatch(this.game, this.setup);
    for (let step = 0; step < MAX_STEPS; step++) {
      const move = visit(live, step);
      if (live.turn === undefined) this.outcomes.roundEnded(live.winners);
      if (live.over) return;
      if (move === undefined) live.nextRound();
      else live.make(this.noted(move));
    }
  }

  noted(move: Move): Move {
    this.moves.push(move);
    return move;
  }

  /** Records whatever the inspection throws, with `next` as its last move. True if nothing was. */
  passes(kind: FindingKind, inspect: () => void, next?: Move): boolean {
    try {
      inspect();
      return true;
    } catch (error) {
      this.record(error, kind, next);
      return false;
    }
  }

  record(error: unknown, kind: FindingKind, next?: Move): void {
    this.findings.add(faultFrom(error, kind), this.example(next));
  }

  /** The way to where the run has got to. */
  example(next?: Move): Finding['example'] {
    const moves = (next === undefined ? this.moves : [...this.moves, next]).map((move) =>
      commandText(this.game.commands[move >> 24], argumentIn(move)),
    );
    return { options: this.options, moves };
  }
}

const NEVER_WON =
  'No game was ever won, so the rules for winning have not been tried. Win one by hand, or ' +
  'give the strategy a player that can.';
const GOES_ROUND =
  'Play can go round for ever, if the players choose. That is allowed: a person can resign.';

/** What came of all the games together, which no single game can tell. */
export class Outcomes {
  /** The first round that was given up as too long, although the players had choices to the last. */
  longRound: { readonly fault: Fault; readonly example: Finding['example'] } | undefined;
  private hasRoundEnded = false;
  private hasBeenWon = false;

  roundEnded(winners: readonly Seat[] | undefined): void {
    this.hasRoundEnded = true;
    this.hasBeenWon ||= Boolean(winners?.length);
  }

  /** Whether a long round is the players' doing: rounds do end, or it is a game of patience. */
  excusesLongRound(seats: number): boolean {
    return this.hasRoundEnded || seats === 1;
  }

  conclude(findings: Findings, { seats, hasGoal }: { seats: number; hasGoal: boolean }): void {
    const { longRound } = this;
    if (longRound && this.excusesLongRound(seats)) findings.note(GOES_ROUND);
    else if (longRound) findings.add(longRound.fault, longRound.example);
    if (hasGoal && !this.hasBeenWon && findings.list().length === 0) findings.note(NEVER_WON);
  }
}
