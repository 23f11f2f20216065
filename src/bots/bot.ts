import { SeededRandom } from '../cards/random';
import type { Seed } from '../cards/random';
import type { Game } from '../engine/define/game';
import { checkSeed } from '../engine/define/setup';
import type { Level, Move, Thinker } from '../engine/define/strategy';
import { SetupError, checkOptions, demandGame, described } from '../engine/errors';
import { illegalChoice } from '../engine/run/runner';
import type { Table } from '../engine/table/table';
import { countLegal, historyLength, legalAt } from '../engine/view/observation';
import type { Observation } from '../engine/view/observation';
import { Decision, ScratchTables } from './decision';
import { freeOpponent } from './free';
import { unlessRejected } from './guess';
import { BUDGETS, isThinker, parseLevel, playerFor } from './levels';
import type { Player } from './levels';

const TRIES_AT_THINKING = 3;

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
    this.random = new SeededRandom(`bot ${checkSeed(options.seed)}`);
  }

  choose(observation: Observation): string {
    if (!('legal' in Object(observation) && 'history' in observation)) {
      throw notObserved(observation);
    }
    const [{ seat }, count] = [observation, countLegal(observation)];
    if (count === 0) throw new RangeError(`Seat ${seat} has no move to choose now.`);
    // A stream for each decision, so that undo and resume meet the same replies.
    this.random.useStream(historyLength(observation) * 16 + seat);
    if (this.player === undefined || count === 1) {
      return legalAt(observation, this.random.below(count));
    }
    try {
      return this.decide(this.player, observation);
    } catch (error) {
      // Not asked beforehand, since a bot can play a variant of its game that has another id.
      if (!observation.position || observation.game === this.game.id) throw error;
      const mismatch = `This bot plays ${this.game.id}, and the observation is of ${observation.game}.`;
      throw new TypeError(mismatch, { cause: error });
    }
  }

  private decide(player: NonNullable<Player>, observation: Observation): string {
    if (!observation.position) throw notObserved(observation);
    this.tables ??= new ScratchTables(this.game, observation);
    const decision = new Decision(this.tables, observation, this.random, this.options.budget);
    const { t, moves, random } = decision;
    const move = isThinker(player) ? thought(player, decision) : player(t, moves, random);
    if (!moves.isLegal(move)) throw illegalChoice(this.tables.present, move);
    return moves.text(move);
  }
}

/** A game's own thinker may not expect the rules to reject a guess. It then starts again. */
function thought(thinker: Thinker<Table>, decision: Decision): Move {
  for (let tries = 0; tries < TRIES_AT_THINKING; tries++) {
    const move = unlessRejected(() => ({ chosen: thinker.think(decision) }));
    if (move !== undefined) return move.chosen;
  }
  return freeOpponent({ budget: decision.budget ?? BUDGETS.normal }).think(decision);
}

function notObserved(given: unknown): TypeError {
  const wanted = 'choose() needs an observation, from match.observe(seat)';
  const isView = Object(given).piles !== undefined;
  return new TypeError(`${wanted}, not ${isView ? 'a view' : described(given)}.`);
}

function checkBudget(budget: number | undefined): number | undefined {
  if (budget === undefined || !Number.isNaN(Number(budget))) return budget;
  throw new SetupError(`The budget must be a number of simulations, not ${described(budget)}.`);
}

export function botOf(game: Game, player: Player, options: BotOptions): Bot {
  return new ObservingBot(game, player, options);
}

export function createBot(game: Game, level: Level, options: BotOptions = {}): Bot {
  // A random bot never looks at the game.
  if (String(level).toLowerCase() !== 'random') demandGame('createBot', game);
  const player = playerFor(game, parseLevel(level));
  checkOptions('createBot', options, ['seed', 'budget']);
  return new ObservingBot(game, player, {
    seed: options.seed,
    budget: checkBudget(options.budget),
  });
}
