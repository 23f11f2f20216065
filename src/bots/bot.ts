import { SeededRandom } from '../cards/random';
import type { Seed } from '../cards/random';
import type { Game } from '../engine/contract';
import { illegalChoice } from '../engine/runner';
import { freshSeed } from '../engine/setup';
import type { Level } from '../engine/strategy';
import type { Observation } from '../engine/view';
import { Decision, Imagination } from './imagination';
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
  private imagination: Imagination | undefined = undefined;

  constructor(
    private readonly game: Game,
    private readonly player: Player,
    private readonly options: BotOptions,
  ) {
    this.random = new SeededRandom(`bot ${options.seed ?? freshSeed()}`);
  }

  choose(observation: Observation): string {
    const { legal, history, seat } = observation;
    if (legal.length === 0) throw new RangeError(`Seat ${seat} has no move to choose now.`);
    // A stream for each decision, so that undo and resume meet the same replies.
    this.random.useStream(history.length * 16 + seat);
    if (this.player === undefined || legal.length === 1) return this.pick(legal);
    return this.decide(this.player, observation);
  }

  private pick(legal: readonly string[]): string {
    return legal[this.random.below(legal.length)];
  }

  private decide(player: NonNullable<Player>, observation: Observation): string {
    this.imagination ??= new Imagination(this.game, observation);
    const decision = new Decision(this.imagination, observation, this.random, this.options.budget);
    const { t, moves, random } = decision;
    const move = isThinker(player) ? player.think(decision) : player(t, moves, random);
    if (!moves.isLegal(move)) throw illegalChoice(this.imagination.present, move);
    return moves.text(move);
  }
}

export function createBot(game: Game, level: Level, options: BotOptions = {}): Bot {
  return new ObservingBot(game, playerFor(game, parseLevel(level)), options);
}
