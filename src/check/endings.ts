import type { Runner } from '../engine/run/runner';
import { counted } from '../text/english';
import { Fault } from './faults';
import { Inventory, demandWinners } from './integrity';
import type { Mover, Trial } from './trial';

const LONGEST_ROUND = 100_000;
/** Once a long round is known to prove nothing, it is given up sooner. */
const LONG_ROUND = 3000;
/** A round with no choice in so many moves is going round by itself. */
const FORCED_RUN = 1000;
/** In rounds. A game of long rounds runs out of moves first, and is judged on a quarter of this. */
const LONGEST_GAME = 2000;
const MOST_MOVES = 200_000;
const MOST_DEALS_WITHOUT_A_MOVE = 2000;
/** Of a round that never ends, this many moves are enough to show how it goes. */
const MOVES_SHOWN = 30;

interface Limits {
  readonly rounds: number;
  readonly moves: number;
}

interface Run {
  readonly rounds: number;
  readonly isOver: boolean;
}

/** Plays without narration, and so far further than a witnessed game. Stops between rounds. */
export function runFast(trial: Trial, mover: Mover, limits: Limits): Run {
  const runner = trial.newRunner();
  const { table } = runner;
  const inventory = new Inventory(table);
  trial.moves = [];
  while (table.round < limits.rounds && trial.moves.length < limits.moves) {
    if (!playRound(trial, runner, mover)) break;
    inventory.inspect(table);
    const winners = runner.winners(undefined);
    demandWinners(table, winners);
    trial.outcomes.roundEnded(winners);
    if (winners !== undefined) return { rounds: table.round, isOver: true };
    if (trial.moves.length === 0 && table.round === MOST_DEALS_WITHOUT_A_MOVE) {
      throw new Fault('stuck', 'Every round ends in the deal.', 'Leave a move to be made.');
    }
  }
  return { rounds: table.round, isOver: false };
}

/** Returns whether the round came to an end. */
function playRound(trial: Trial, runner: Runner, mover: Mover): boolean {
  const { outcomes } = trial;
  const start = trial.moves.length;
  const { seats } = runner.table;
  const isSettled = outcomes.longRound !== undefined || outcomes.excusesLongRound(seats);
  runner.startRound();
  for (let made = 0, forced = 0; !runner.table.roundOver; made++) {
    const isCircling = seats === 1 || forced < FORCED_RUN;
    if (made >= (isSettled && isCircling ? LONG_ROUND : LONGEST_ROUND)) {
      trial.moves.length = start + MOVES_SHOWN;
      const message = `Round ${runner.table.round} had not ended after ${made.toLocaleString('en')} moves.`;
      const fault = new Fault('endless-round', message);
      if (!isCircling) throw fault;
      outcomes.longRound ??= { fault, example: trial.example() };
      return false;
    }
    runner.play(trial.noted(mover.choose(runner)));
    forced = mover.hadChoice ? 0 : forced + 1;
  }
  return true;
}

/** Compares the lengths of games with one setup, to tell one that cannot end from a long one. */
export class GameLengths {
  ended = 0;
  private longest = 0;

  /** Plays a game that has a goal, and throws if it outlasts all reason. */
  measure(trial: Trial, mover: Mover): void {
    if (trial.game.isEndless(trial.setup.rules)) return;
    const farTooLong = Math.max(LONGEST_GAME, 100 * this.longest);
    const { rounds, isOver } = runFast(trial, mover, { rounds: farTooLong, moves: MOST_MOVES });
    if (isOver) {
      this.ended++;
      this.longest = Math.max(this.longest, rounds);
    } else if (rounds >= farTooLong / 4) {
      trial.moves.length = Math.min(trial.moves.length, MOVES_SHOWN);
      const others = this.ended ? ` Others took at most ${counted(this.longest, 'round')}.` : '';
      throw new Fault('endless-game', `A game had not ended after ${rounds} rounds.${others}`);
    }
  }
}
