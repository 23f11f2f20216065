import { SeededRandom } from '../cards/random';
import type { Seed } from '../cards/random';
import type { Game } from '../engine/define/contract';
import { illegalChoice } from '../engine/run/runner';
import { freshSeed } from '../engine/define/setup';
import type { Level } from '../engine/define/strategy';
import { historyLength } from '../engine/view/history';
import type { Observation } from '../engine/view/view';
import { Decision, ScratchTables } from './decision';
import { isThinker, parseLevel, playerFor } from './levels';
import type { Player } from './levels';

/** Plays one seat of one match. */
export interface Bot {
  /** One of the observation's legal moves. The same seed and observation give the same move. */
  choose(observation: Observation): string;
}

export interface BotOptions {
  readonly seed?: Seed;
  /** Simulations for each move, at the levels that search. */
  readonly budget?: number;
}

class ObservingBot implements Bot {
  private readonly random: SeededRandom;
  private tables: ScratchTables | undefined = undefined;

  constructor(
    private readonly game: Game,
    private readonly player: Player,
    private readonly options: BotOptions,
  ) {
    this.random = new SeededRandom(`bot ${options.seed ?? freshSeed()}`);
  }

  choose(observation: Observation): string {
    const { legal, seat } = observation;
    if (legal.length === 0) throw new RangeError(`Seat ${seat} has no move to choose now.`);
    // A stream for each decision, so that undo and resume meet the same replies.
    this.random.useStream(historyLength(observation) * 16 + seat);
    if (this.player === undefined || legal.length === 1) return this.pick(legal);
    return this.decide(this.player, observation);
  }

  private pick(legal: readonly string[]): string {
    return legal[this.random.below(legal.length)];
  }

  private decide(player: NonNullable<Player>, observation: Observation): string {
    this.tables ??= new ScratchTables(this.game, observation);
    const decision = new Decision(this.tables, observation, this.random, this.options.budget);
    const { t, moves, random } = decision;
    const move = isThinker(player) ? player.think(decision) : player(t, moves, random);
    if (!moves.isLegal(move)) throw illegalChoice(this.tables.present, move);
    return moves.text(move);
  }
}

export function createBot(game: Game, level: Level, options: BotOptions = {}): Bot {
  return new ObservingBot(game, playerFor(game, parseLevel(level)), options);
}
