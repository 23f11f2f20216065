import { SeededRandom } from '../cards/random';
import type { Seed } from '../cards/random';
import type { Game } from '../engine/define/game';
import { checkSeed } from '../engine/define/setup';
import type { Setup } from '../engine/define/setup';
import type { Level, Move, Thinker } from '../engine/define/strategy';
import { SetupError, checkOptions, demandGame, described } from '../engine/errors';
import { LiveMatch } from '../engine/match/live-match';
import { illegalChoice } from '../engine/run/runner';
import type { Runner } from '../engine/run/runner';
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

/** Plain data, so that it can be sent to another thread. */
interface MoveRequest {
  readonly level: Level;
  readonly seed: string;
  readonly observation: Observation;
}

export type Request = MoveRequest | ProspectRequest;

/** Answers with one of the observation's legal moves, or with the position's `Prospect`. */
export type Think = (request: Request) => Promise<string>;

/** Thinks on this thread. Each seat's bot is kept, with its notes, while its seed stays the same. */
export function botPool(game: Game): Think {
  const bots = new Map<number, { key: string; bot: Bot }>();
  return async (request) => {
    if ('setup' in request) return prospectOf(game, request);
    const { level, seed, observation } = request;
    const { seat, options, scores } = observation;
    const key = JSON.stringify([level, seed, options, scores.length]);
    const kept = bots.get(seat);
    const bot = kept?.key === key ? kept.bot : createBot(game, level, { seed });
    bots.set(seat, { key, bot });
    return bot.choose(observation);
  };
}

export type Prospect = 'can be won' | 'cannot be won' | 'no win found';

/** A position of a game of one seat, with all its secrets, as data for another thread. */
export interface ProspectRequest {
  readonly setup: Setup;
  readonly moves: readonly string[];
}

/** What the game's solver makes of a position. A win counts once the rules have agreed to it. */
function prospectOf(game: Game, { setup, moves }: ProspectRequest): Prospect {
  const match = new LiveMatch(game, setup);
  for (const move of moves) match.play(move);
  const { runner } = match;
  if (runner.table.roundOver) return isWon(runner) ? 'can be won' : 'cannot be won';
  const solution = game.definition.strategy?.solve?.(runner.scratchCopy()) ?? 'no win found';
  if (typeof solution === 'string') return solution;
  return wins(runner.scratchCopy(), solution) ? 'can be won' : 'no win found';
}

/** The game may finish itself before the last of the moves. */
function wins(runner: Runner, moves: readonly Move[]): boolean {
  for (const move of moves) {
    if (runner.table.roundOver || !runner.legal().isLegal(move)) break;
    runner.play(move);
  }
  return runner.table.roundOver && isWon(runner);
}

function isWon(runner: Runner): boolean {
  return runner.winners(1)?.includes(0) ?? false;
}
