import type { Random } from '../cards/random';
import type { Game } from '../engine/define/contract';
import { moveOf } from '../engine/run/moves';
import type { LegalMoves, Move } from '../engine/run/moves';
import type { Runner } from '../engine/run/runner';
import type { Policy } from '../engine/define/strategy';
import type { Table } from '../engine/run/table';
import { Fault, faultFrom } from './faults';
import { demandMoves } from './integrity';
import type { Trial } from './trial';

/** One move in so many ignores the policy, so that two policies cannot circle for ever. */
const RANDOM_MOVE_ODDS = 10;

/** The game's own quick players, the most skilful first. */
export function policiesOf({ definition: { strategy } }: Game): Policy<Table>[] {
  const players = [strategy?.hard, strategy?.normal, strategy?.policy, strategy?.easy];
  return [...new Set(players.filter((player) => typeof player === 'function'))];
}

/** Chooses the checker's moves: at random, or mostly by a policy, to reach what skill reaches. */
export class Mover {
  constructor(
    private readonly trial: Trial,
    private policy: Policy<Table> | undefined,
  ) {}

  choose(runner: Runner): Move {
    const { random } = this.trial;
    const moves = demandMoves(runner);
    if (this.policy === undefined || random.below(RANDOM_MOVE_ODDS) === 0)
      return anyMove(moves, random);
    try {
      return runner.decide(this.policy, random);
    } catch (error) {
      this.trial.record(strategyFault(error), 'strategy');
      this.policy = undefined;
      return this.choose(runner);
    }
  }
}

/** The move that was wrongly chosen differs from game to game, so it must not lead the message. */
export function strategyFault(error: unknown): Fault {
  const fault = faultFrom(error, 'strategy');
  if (!fault.message.startsWith('A strategy chose')) return fault;
  return new Fault('strategy', `An illegal move. ${fault.message}`);
}

/** Half the time the command is drawn first, so that "knock" is not drowned by a thousand bets. */
function anyMove(moves: LegalMoves, random: Random): Move {
  const choice = moves.offered[random.below(moves.offered.length)];
  if (choice.count === 0 || random.below(2) === 0) return moves.pick(random);
  const edge = [0, choice.count - 1][random.below(8)];
  return moveOf(choice.command, choice.nth(edge ?? random.below(choice.count)));
}
