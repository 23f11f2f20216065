import { botOf } from '../bots/bot';
import type { Bot, BotOptions } from '../bots/bot';
import { NAMED_BOTS, isThinker, parseLevel, playerFor } from '../bots/levels';
import type { Seat } from '../cards/card';
import { SeededRandom } from '../cards/random';
import { loadModule } from '../catalog/loader';
import type { Game } from '../engine/define/game';
import type { Move, Policy } from '../engine/define/strategy';
import { IllegalMoveError } from '../engine/errors';
import { LiveMatch } from '../engine/match/live-match';
import { Runner } from '../engine/run/runner';
import { deciderOf } from '../engine/table/table';
import type { Table } from '../engine/table/table';
import { countLegal, legalAt } from '../engine/view/observation';
import type { Observation } from '../engine/view/observation';
import { quoted } from '../text/english';
import { printable } from '../text/printable';
import { isModule } from './bot-list';
import { seatOfBot, seedOfGame } from './plan';
import type { SimulationPlan } from './plan';

/** Its move, or the promise of one, is checked. */
interface Chooser {
  choose(observation: Observation): unknown;
}

/** One of the bots in a simulation. With neither a policy nor `create`, it plays at random. */
export interface Entrant {
  readonly name: string;
  readonly policy?: Policy<Table>;
  /** Makes the bot for one seat of one game, if it needs observations. */
  readonly create?: (options: BotOptions, match: LiveMatch) => Chooser;
}

/** An error that a bot is to blame for, not the game. */
export class BotFault extends Error {
  constructor(
    readonly bot: string,
    cause: unknown,
  ) {
    super(`The bot ${bot} failed.`, { cause });
  }
}

export async function entrantFor(game: Game, name: string): Promise<Entrant> {
  if (isModule(name)) return moduleEntrant(game, name, await loadModule(name));
  const player = NAMED_BOTS[name]?.(game) ?? playerFor(game, parseLevel(name));
  if (!isThinker(player)) return { name, policy: player };
  return { name, create: (options) => botOf(game, player, options) };
}

function moduleEntrant(game: Game, name: string, loaded: unknown): Entrant {
  const exported = (loaded as { default?: unknown } | undefined)?.default ?? loaded;
  const checked = (bot: unknown): Bot => {
    if (typeof (bot as Bot | undefined)?.choose === 'function') return bot as Bot;
    const wanted = 'an object with choose(observation), or a function that returns one';
    throw new Error(`The default export of ${printable(name)} must be ${wanted}.`);
  };
  if (typeof exported === 'function') {
    return { name, create: (options) => checked(exported(game, options)) };
  }
  const bot = checked(exported);
  return { name, create: () => bot };
}

/** Where a thread plays its games, one after another. */
export interface GameDriver {
  readonly table: Table;
  /** How many moves may be made between signs of life. */
  readonly movesPerHeartbeat: number;
  /** Set while a bot's promised move is awaited. Once it settles, `play` goes on. */
  readonly thinking?: Promise<void>;
  /** Seats the bots for one of the plan's games, and deals. */
  start(index: number): void;
  /** Plays until the round ends or `limit` moves are made, and returns how many were. */
  play(limit: number): number;
  /** Once a round is over: the winners, if the game is too. */
  winners(): Seat[] | undefined;
  nextRound(): void;
}

export function driverFor(
  game: Game,
  plan: SimulationPlan,
  entrants: readonly Entrant[],
): GameDriver {
  const isWatched = entrants.some((entrant) => entrant.create !== undefined);
  if (isWatched) return new ObservationDriver(game, plan, entrants);
  return new (game.definition.decider ? DeciderDriver : PolicyDriver)(game, plan, entrants);
}

/** For bots that need no memory: one table, used again and again, with nobody listening. */
class PolicyDriver implements GameDriver {
  readonly table: Table;
  readonly movesPerHeartbeat = 256;
  protected readonly runner: Runner;
  protected readonly random = new SeededRandom();
  protected readonly policies: (Policy<Table> | undefined)[];
  private deal = -1;

  constructor(
    game: Game,
    private readonly plan: SimulationPlan,
    private readonly entrants: readonly Entrant[],
  ) {
    this.runner = new Runner(game, plan.setup);
    this.table = this.runner.table;
    this.policies = entrants.map(({ policy }) => policy);
  }

  start(index: number): void {
    const { plan, entrants } = this;
    const deal = Math.floor(index / plan.rotations);
    for (let bot = 0; bot < entrants.length; bot++) {
      this.policies[seatOfBot(plan, index, bot)] = entrants[bot].policy;
    }
    // Hashing a seed costs as much as a shuffle, so it is done once for each deal.
    this.runner.startMatch(deal === this.deal ? undefined : seedOfGame(plan, index));
    this.deal = deal;
    useBotsStream(this.random, this.table, index % plan.rotations);
    this.runner.startRound();
  }

  play(limit: number): number {
    const { runner, table, policies, random } = this;
    let made = 0;
    for (; made < limit && table.roundOver === false; made++) {
      runner.play(runner.decide(policies[table.turn], random));
    }
    return made;
  }

  winners(): Seat[] | undefined {
    return this.runner.winners(this.plan.setup.rounds);
  }

  nextRound(): void {
    this.runner.startRound();
  }
}

/** Kept apart, so that no other game pays at each move for asking who decides. */
class DeciderDriver extends PolicyDriver {
  override play(limit: number): number {
    const { runner, table, policies, random } = this;
    let made = 0;
    for (; made < limit && !table.roundOver; made++) {
      runner.play(runner.decide(policies[deciderOf(table)], random));
    }
    return made;
  }
}

/** For bots that decide from observations: a full match, as at the real table. */
class ObservationDriver implements GameDriver {
  readonly movesPerHeartbeat = 1;
  thinking: Promise<void> | undefined = undefined;
  /** The move that a bot's promise came to. */
  private promised: Move | undefined = undefined;
  private readonly random = new SeededRandom();
  private readonly seated: { entrant: Entrant; bot?: Chooser }[] = [];
  private match!: LiveMatch;

  constructor(
    private readonly game: Game,
    private readonly plan: SimulationPlan,
    private readonly entrants: readonly Entrant[],
  ) {}

  get table(): Table {
    return this.match.runner.table;
  }

  start(index: number): void {
    const { game, plan } = this;
    this.match = new LiveMatch(game, { ...plan.setup, seed: seedOfGame(plan, index) });
    useBotsStream(this.random, this.table, index % plan.rotations);
    this.entrants.forEach((entrant, bot) => {
      // A number drawn for it, since the deal's own seed would tell a bot where the cards lie.
      const options = { seed: this.random.fraction() * 2 ** 32, budget: plan.budget };
      const created = blaming(entrant, () => entrant.create?.(options, this.match));
      this.seated[seatOfBot(plan, index, bot)] = { entrant, bot: created };
    });
  }

  play(limit: number): number {
    let made = 0;
    for (; made < limit && !this.table.roundOver; made++) {
      const move = this.promised ?? this.choose();
      this.promised = undefined;
      if (move === undefined) break;
      this.match.make(move);
    }
    return made;
  }

  winners(): Seat[] | undefined {
    return this.match.winners;
  }

  nextRound(): void {
    this.match.nextRound();
  }

  /** `undefined` if the bot has only promised its move. */
  private choose(): Move | undefined {
    const { match } = this;
    const seat = deciderOf(this.table);
    const { entrant, bot } = this.seated[seat];
    if (bot === undefined) return match.runner.decide(entrant.policy, this.random);
    const observation = match.observe(seat);
    const text: unknown = blaming(entrant, () => bot.choose(observation));
    if (typeof (text as PromiseLike<unknown>)?.then !== 'function')
      return this.moveOf(entrant, text);
    this.thinking = this.awaitMove(entrant, text).finally(() => (this.thinking = undefined));
    return undefined;
  }

  private async awaitMove(entrant: Entrant, promise: unknown): Promise<void> {
    const text = await Promise.resolve(promise).catch((error: unknown) => {
      throw new BotFault(entrant.name, error);
    });
    this.promised = this.moveOf(entrant, text);
  }

  private moveOf(entrant: Entrant, text: unknown): Move {
    const { match } = this;
    const chosen = moveWritten(text, match);
    if (chosen !== undefined) return chosen;
    throw new BotFault(entrant.name, notLegal(text, match.observe(match.turn!)));
  }
}

/** Rounds are dealt from a seed's positive streams, which leaves the negative ones for bots. */
function useBotsStream(random: SeededRandom, { dealer }: Table, rotation: number): void {
  random.copyFrom(dealer.random);
  random.useStream(-1 - rotation);
}

function blaming<Result>({ name }: Entrant, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new BotFault(name, error);
  }
}

/**
 * The legal move that is written exactly so, but for the order of a set's cards. It is read, since a
 * list of all may be very long.
 */
function moveWritten(text: unknown, match: LiveMatch): Move | undefined {
  try {
    const [move] = match.read(String(text));
    const moves = match.runner.legal();
    const isSet = match.game.commands[move >> 24].sets !== undefined;
    const formOf = (each: string): string => (isSet ? each.split(' ').sort().join(' ') : each);
    const isExact = typeof text === 'string' && formOf(text) === formOf(moves.text(move));
    return isExact && moves.isLegal(move) ? move : undefined;
  } catch (error) {
    if (error instanceof IllegalMoveError) return undefined;
    throw error;
  }
}

function notLegal(chosen: unknown, seen: Observation): IllegalMoveError {
  const shown = typeof chosen === 'string' ? quoted(chosen) : String(chosen);
  const length = Math.min(20, countLegal(seen));
  const some = Array.from({ length }, (_, index) => legalAt(seen, index)).join(', ');
  return new IllegalMoveError(`It chose ${shown}, but the legal moves were: ${some}.`);
}
