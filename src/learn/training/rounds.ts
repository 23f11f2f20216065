// The rounds that training plays. Each goes on from the last, so scores vary as they do in real games.

import times from 'lodash/times';
import uniq from 'lodash/uniq';
import { Guess } from '../../bots/guess';
import { quickEasy } from '../../bots/levels';
import type { Seat } from '../../cards/card';
import type { Random } from '../../cards/random';
import type { Game } from '../../engine/define/game';
import { resolveSetup, seatsSetBy } from '../../engine/define/setup';
import type { Move, Policy } from '../../engine/define/strategy';
import { publicStateOf, restore } from '../../engine/knowledge/recent-play';
import type { PublicState } from '../../engine/knowledge/recent-play';
import { isList, storedValues } from '../../engine/table/options';
import type { OptionValues } from '../../engine/table/options';
import type { Table, TableSetup } from '../../engine/table/table';
import type { Inputs } from '../inputs';
import type { Network } from '../network';
import { PolicyTable } from '../policy';
import type { Scales } from '../model';

/** A match between two rounds, as plain data. */
export interface Interval {
  readonly setup: TableSetup;
  readonly round: number;
  readonly dealer: Seat;
  readonly state: PublicState;
}

/** What is trained for. Whatever is not given varies from match to match. */
export interface Syllabus {
  readonly players?: number;
  readonly rules?: OptionValues;
  readonly sparring?: boolean;
}

/** A round in which the actor has one seat, and `easy` the others. */
export interface Sparring {
  readonly seat: Seat;
  readonly easy: Policy<Table>;
}

/** The share of the matches that have the usual rules, and of those that have the usual seats. */
const USUAL_SHARE = 0.6;
/** The share of the rounds with sparring. Among its own copies alone, the actor comes to rely on their habits. */
const SPARRING_SHARE = 0.3;
/** A match has one more house rule for each option beyond these, or each would be too rare to learn. */
const FEW_OPTIONS = 4;
/** A match that goes on longer is given up, as a game without end must be. */
const MOST_ROUNDS = 60;
/** Likewise a round. */
export const MOST_MOVES = 1500;

/** A table for the rounds of one kind of match, and another to try things on. */
export interface Tables {
  readonly main: PolicyTable;
  readonly spare: PolicyTable;
}

export class Rounds {
  private readonly tables = new Map<string, Tables>();
  private readonly choices: readonly OptionValues[];

  constructor(
    readonly game: Game,
    private readonly syllabus: Syllabus,
    private readonly inputs: Inputs,
  ) {
    this.choices = houseRulesOf(game);
  }

  /** Lays a table as it was in an interval, or for a new match. `deal` starts the round. */
  resume(interval: Interval | undefined, seed: string, random: Random): Tables {
    const tables = this.tablesFor(interval?.setup ?? this.anySetup(random));
    const { world, table } = tables.main;
    world.startMatch(seed);
    if (interval === undefined) return tables;
    restore(table, interval.state);
    table.round = interval.round;
    table.dealer.seat = interval.dealer;
    return tables;
  }

  sparringAt(table: Table, random: Random): Sparring | undefined {
    const easy = this.syllabus.sparring ? quickEasy(this.game) : undefined;
    if (easy === undefined || random.fraction() >= SPARRING_SHARE) return undefined;
    const seats = table.seatsIn();
    return { seat: seats[random.below(seats.length)], easy };
  }

  private tablesFor(setup: TableSetup): Tables {
    const key = JSON.stringify(setup);
    const newTable = (): PolicyTable => new PolicyTable(new Guess(this.game, setup), this.inputs);
    if (!this.tables.has(key)) this.tables.set(key, { main: newTable(), spare: newTable() });
    return this.tables.get(key)!;
  }

  private anySetup(random: Random): TableSetup {
    const { game, syllabus } = this;
    const { counts } = game.seats;
    const isUsual = (): boolean => random.fraction() < USUAL_SHARE;
    const seats = syllabus.players ?? (isUsual() ? undefined : counts[random.below(counts.length)]);
    const house = this.choices.length === 0 || isUsual() ? {} : this.anyHouseRules(random);
    const given = syllabus.rules ?? {};
    const { players, rules } = resolveSetup(game, {
      seed: '',
      players: seatsSetBy(game, given) ?? seats,
      rules: { ...house, ...given },
    });
    return { players, rules };
  }

  private anyHouseRules(random: Random): OptionValues {
    const { choices, game } = this;
    const count = 1 + Math.max(0, Object.keys(game.options).length - FEW_OPTIONS);
    return Object.assign({}, ...times(count, () => choices[random.below(choices.length)]));
  }
}

/** Of an option that is a number, these multiples of the usual are tried. */
const MULTIPLES = [0.1, 0.3, 0.5, 2];

/** Each changes one option. */
function houseRulesOf({ options, seats }: Game): OptionValues[] {
  return Object.entries(options).flatMap(([name, option]) => {
    const usual = option.initial(seats.initial);
    const values =
      typeof usual === 'number'
        ? MULTIPLES.map((multiple) => option.parse(`${Math.round(multiple * usual)}`))
        : option.examples;
    const others = uniq(values).filter((value) => value !== undefined && value !== usual);
    return isList(option) ? [] : others.map((value) => ({ [name]: value! }));
  });
}

export function deal({ world, table, recollection }: PolicyTable): void {
  if (table.layout.keepsCards) table.reshuffle();
  world.startRound();
  recollection.forgetMoves();
}

/** Where the match stands after a round, unless it is to go no further. */
export function intervalAfter({ world, table }: PolicyTable): Interval | undefined {
  if (!table.roundOver || table.round >= MOST_ROUNDS || world.winners()) return undefined;
  const setup = { players: table.seats, rules: storedValues(table.options) };
  return { setup, round: table.round, dealer: table.dealer.seat, state: publicStateOf(table) };
}

/** Plays a copy of a table to the end of its round, and returns what that is worth to a seat. */
export function rewardOnCopy(
  { main, spare }: Tables,
  seat: Seat,
  { outlook, scales }: { outlook: Network; scales: Scales },
  choose: (made: number) => Move,
): number {
  spare.copyFrom(main);
  spare.table.dealer.random.copyFrom(main.table.dealer.random);
  for (let made = 0; made < MOST_MOVES && !spare.table.roundOver; made++)
    spare.world.play(choose(made));
  return spare.rewardOf(seat, outlook, scales);
}
