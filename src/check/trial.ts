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
import type { Findings } from './faults';
import type { Finding, FindingKind } from './finding';
import type { Outcomes } from './outcomes';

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
