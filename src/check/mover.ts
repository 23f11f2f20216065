import { createBot } from '../bots/bot';
import type { Bot } from '../bots/bot';
import type { Random } from '../cards/random';
import type { Game } from '../engine/define/game';
import type { Move, Policy } from '../engine/define/strategy';
import type { LiveMatch } from '../engine/match/live-match';
import { moveOf } from '../engine/run/moves';
import type { LegalMoves } from '../engine/run/moves';
import type { Runner } from '../engine/run/runner';
import type { Table } from '../engine/table/table';
import { Fault, faultFrom } from './faults';
import { demandMoves } from './integrity';
import type { Trial } from './trial';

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
    const { turn: seat } = live.runner.table;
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
