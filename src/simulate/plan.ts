import { leadInPoints } from '../bots/guide';
import { NAMED_BOTS } from '../bots/levels';
import type { Seat } from '../cards/card';
import type { GameOrigin } from '../catalog/catalog';
import type { Game } from '../engine/define/game';
import { resolveSetup, seatsSetBy } from '../engine/define/setup';
import type { MatchOptions, Setup } from '../engine/define/setup';
import { SetupError } from '../engine/errors';
import { teamsAt } from '../engine/table/layout';
import { tableFor } from '../engine/table/seat-counts';
import { pooledPoints, sideIndexOf } from '../engine/table/sides';
import type { Table } from '../engine/table/table';
import { counted } from '../text/english';
import { checkBot } from './bot-list';

const DEFAULT_GAMES = 1000;
const DEFAULT_TIMEOUT = 15;
const ROUNDS_OF_AN_ENDLESS_GAME = 1000;
/** By default, an endless game is played as many times as makes this many rounds. */
const ENDLESS_ROUNDS_IN_ALL = 100_000;

interface Request extends Omit<MatchOptions, 'deck' | 'name'> {
  /** Levels, the paths of bot modules, or `run:COMMAND`. The last fills any seats, or teams, that are left. */
  readonly bots?: readonly string[];
  readonly games?: number;
  readonly budget?: number;
  readonly timeout?: number;
  /** The path of a user's game. */
  readonly file?: string;
}

/** All that decides a simulation's result. It is plain JSON, so that threads can be sent it. */
export interface SimulationPlan {
  /** The game's name or path, as it was asked for. */
  readonly source: string;
  readonly origin: GameOrigin;
  readonly setup: Setup;
  /** One for each seat. */
  readonly bots: readonly string[];
  /** As many as the seats, in a game without teams. */
  readonly teams: number;
  /** How many games are played on each deal, with the bots one seat further round in each. */
  readonly rotations: number;
  readonly games: number;
  readonly budget: number | undefined;
  /** The seconds that a program may take over a move. */
  readonly timeout: number;
  readonly endless: boolean;
  /** The names of the game's measures. */
  readonly measures: readonly string[];
}

/** Taken after each round: whether each side has won it and its points, and then the game's own. */
export function measuresOf({ definition }: Game): Record<string, (t: Table) => number> {
  const measures: Record<string, (t: Table) => number> = {};
  Object.keys(definition.sides ?? {}).forEach((name, side) => {
    const member = (t: Table): Seat =>
      t.hands.findIndex(({ seat }) => sideIndexOf(t, seat) === side);
    measures[`${name}Wins`] = (t) => Number(member(t) >= 0 && leadInPoints(t, member(t)) > 0);
    measures[`${name}Points`] = (t) => pooledPoints(t)[member(t)] ?? 0;
  });
  return { ...measures, ...definition.simulation?.measures };
}

/** Throws a `SetupError` for a request that cannot be met. */
export function planFor(game: Game, source: string, request: Request): SimulationPlan {
  const asked = setupFor(game, request);
  const endless = game.isEndless(asked.rules);
  const rounds = asked.rounds ?? (endless ? ROUNDS_OF_AN_ENDLESS_GAME : undefined);
  const usualGames = endless && rounds ? ENDLESS_ROUNDS_IN_ALL / rounds : DEFAULT_GAMES;
  const teams = teamsAt(game.layout, asked.players, asked.rules);
  const bots = fillSeats(botsFor(game, request), asked.players, teams);
  const rotations = rotationsOf(bots, teams);
  return {
    source,
    origin: { id: game.id, file: request.file },
    setup: { ...asked, rounds },
    bots,
    teams,
    rotations,
    games: request.games ?? Math.ceil(usualGames / rotations) * rotations,
    budget: request.budget,
    timeout: request.timeout ?? DEFAULT_TIMEOUT,
    endless,
    measures: Object.keys(measuresOf(game)),
  };
}

function setupFor(game: Game, request: Request): Setup {
  const rules = { ...game.definition.simulation?.rules, ...request.rules } as Setup['rules'];
  const players =
    request.players ?? seatsSetBy(game, rules) ?? seatsFor(game, request.bots?.length ?? 0);
  return resolveSetup(game, { ...request, players, rules });
}

/** Refuses a bot that the game lacks, such as `trained`, before any thread starts. */
function botsFor(game: Game, { bots = [game.defaultLevel] }: Request): readonly string[] {
  for (const bot of bots) NAMED_BOTS[bot]?.(game);
  return bots;
}

/** A list of several bots sets the size of the table, unless it is too short for any. */
function seatsFor({ seats }: Game, bots: number): number {
  return bots < Math.max(2, seats.min) ? seats.initial : (tableFor(seats, bots) ?? seats.max);
}

/** A list that is no longer than the number of teams gives each team one kind of bot. */
function fillSeats(given: readonly string[], seats: number, teams: number): string[] {
  const bots = given.map((bot) => checkBot(bot.trim()));
  if (bots.length > seats) {
    throw new SetupError(`There are ${bots.length} bots for ${counted(seats, 'seat')}.`);
  }
  const cycle = bots.length <= teams ? teams : seats;
  return Array.from({ length: seats }, (_, seat) => bots[Math.min(seat % cycle, bots.length - 1)]);
}

/** If partners are alike, turning the bots further than once for each team would repeat a game. */
function rotationsOf(bots: readonly string[], teams: number): number {
  const repeats = bots.every((bot, seat) => bot === bots[seat % teams]);
  return repeats && bots.length % teams === 0 ? teams : bots.length;
}

/**
 * A deal is a seed, played once for each way of turning the bots round the table. The first has
 * the plan's own seed, so any deal can be run again as the first of another simulation.
 */
export function seedOfGame({ setup, rotations }: SimulationPlan, index: number): string {
  const deal = Math.floor(index / rotations);
  return deal === 0 ? setup.seed : `${setup.seed}.${deal}`;
}

export function seatOfBot({ setup, rotations }: SimulationPlan, index: number, bot: number): Seat {
  return (bot + (index % rotations)) % setup.players;
}
