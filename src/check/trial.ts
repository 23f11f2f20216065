import { createBot } from '../bots/bot';
import type { Bot } from '../bots/bot';
import type { Seat } from '../cards/card';
import { SeededRandom } from '../cards/random';
import type { Random } from '../cards/random';
import { commandText } from '../engine/define/command-spec';
import type { Game } from '../engine/define/game';
import { resolveSetup } from '../engine/define/setup';
import type { MatchOptions, Setup } from '../engine/define/setup';
import type { Move, Policy } from '../engine/define/strategy';
import { LiveMatch } from '../engine/match/live-match';
import { argumentIn, moveOf } from '../engine/run/moves';
import type { LegalMoves } from '../engine/run/moves';
import { Runner } from '../engine/run/runner';
import { deciderOf } from '../engine/table/table';
import type { Table } from '../engine/table/table';
import { Fault, faultFrom } from './faults';
import type { Concern, Finding, Findings } from './faults';
import { demandMoves } from './integrity';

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
  passes(concern: Concern, inspect: () => void, next?: Move): boolean {
    try {
      inspect();
      return true;
    } catch (error) {
      this.record(error, concern, next);
      return false;
    }
  }

  record(error: unknown, concern: Concern, next?: Move): void {
    this.findings.add(faultFrom(error, concern), this.example(next));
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

/** One move in so many ignores the policy, so that two policies cannot circle for ever. */
const RANDOM_MOVE_ODDS = 10;

const GIVING_UP_ODDS = 30;

/** Enough simulations for an opponent to play with some sense. */
const SENSIBLE_BUDGET = 24;

/** The game's own quick players, the most skilful first. */
export function policiesOf({ definition: { strategy } }: Game): Policy<Table>[] {
  const players = [strategy?.hard, strategy?.normal, strategy?.policy, strategy?.easy];
  return [...new Set(players.filter((player) => typeof player === 'function'))];
}

/** Chooses the checker's moves: at random, or mostly by a policy, to reach what skill reaches. */
export class Mover {
  /** Whether the last move was one of several. */
  hadChoice = false;

  constructor(
    protected readonly trial: Trial,
    private policy: Policy<Table> | undefined,
  ) {}

  /** In a witnessed game, where an opponent has a memory to decide from. */
  chooseIn(live: LiveMatch): Move {
    return this.choose(live.runner);
  }

  choose(runner: Runner): Move {
    const { random } = this.trial;
    const moves = demandMoves(runner);
    this.hadChoice = moves.size > 1;
    if (this.policy === undefined || random.below(RANDOM_MOVE_ODDS) === 0)
      return anyMoveButEarlyDefeat(runner, random);
    try {
      return runner.decide(this.policy, random);
    } catch (error) {
      this.trial.record(strategyFault(error), 'strategy');
      this.policy = undefined;
      return this.choose(runner);
    }
  }
}

/** Plays a witnessed game as the `normal` opponent would, to reach the end of one that chance cannot. */
export class SensibleMover extends Mover {
  private bots: Bot[] | undefined = [];

  override chooseIn(live: LiveMatch): Move {
    const { bots, trial } = this;
    const seat = deciderOf(live.runner.table);
    if (bots === undefined || demandMoves(live.runner).size === 1) return this.choose(live.runner);
    try {
      bots[seat] ??= createBot(trial.game, 'normal', { seed: seat, budget: SENSIBLE_BUDGET });
      return live.read(bots[seat].choose(live.observe(seat)))[0];
    } catch {
      // The inspections of the strategy and of the refusals report why.
      this.bots = undefined;
      return this.choose(live.runner);
    }
  }
}

/** The move that was wrongly chosen differs from game to game, so it must not lead the message. */
export function strategyFault(error: unknown): Fault {
  const fault = faultFrom(error, 'strategy');
  if (!fault.message.startsWith('A strategy chose')) return fault;
  return new Fault('strategy', `An illegal move. ${fault.message}`);
}

/** Left to chance, a patience would be given up within a few moves. */
function anyMoveButEarlyDefeat(runner: Runner, random: Random): Move {
  const moves = runner.legal();
  for (;;) {
    const move = anyMove(moves, random);
    const givesUp = moves.commandOf(move) === runner.game.definition.patience?.givesUp;
    if (!givesUp || random.below(GIVING_UP_ODDS) === 0) return move;
  }
}

/** Half the time the command is drawn first, so that "knock" is not drowned by a thousand bets. */
function anyMove(moves: LegalMoves, random: Random): Move {
  const choice = moves.offered[random.below(moves.offered.length)];
  if (choice.count === 0 || random.below(2) === 0) return moves.pick(random);
  const edge = [0, choice.count - 1][random.below(8)];
  return moveOf(choice.command, choice.nth(edge ?? random.below(choice.count)));
}
