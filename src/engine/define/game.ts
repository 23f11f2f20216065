import type { Seat } from '../../cards/card';
import type { Layout } from '../table/layout';
import type { Option, OptionValues } from '../table/options';
import type { SeatCounts } from '../table/seat-counts';
import type { Seen } from '../table/seen';
import type { Table } from '../table/table';
import type { AnyTable, Command } from './command';
import type { CommandSpec } from './command-spec';
import type { Dialogue, Display, MenuEntry } from './display';
import type { Feat } from './feats';
import type { Format } from './format';
import type { Staging } from './staging';
import type { Level, Strategy, Trained } from './strategy';

/** How a game is played and scored. */
export interface Rules<T extends AnyTable> {
  /** Starts a round. The cards have been gathered into the deck and shuffled. */
  deal(t: T): void;
  /** By name. Arguments alone play the phase's first that takes any, or else the one that they suit. */
  readonly commands: Readonly<Record<string, Command<T>>>;
  /**
   * Phases in which every seat chooses unseen. The moves are held until all are in, run in seat
   * order, and then the phase's function here is called.
   */
  readonly simultaneous?: { readonly [Phase in T['phase']]?: (t: T) => void };
  /**
   * Phases in which each seat has one turn that does not depend on the others', as in passing
   * cards. People at one table then choose at the same time, and their moves are made in turn.
   */
  readonly together?: readonly T['phase'][];
  /**
   * Phases in which seats are asked in turn whether they answer a move, as with a challenge, each
   * with the command that lets the chance go. A person need not type that one.
   */
  readonly windows?: { readonly [Phase in T['phase']]?: string };
  /**
   * Who plays together in a round, by name. A seat is on the first side whose test it passes, or else
   * plays with its team. A test may read hidden cards: the side is then secret from who cannot see them.
   */
  readonly sides?: Readonly<Record<string, (t: Seen<T>, seat: Seat) => boolean>>;
  /**
   * The seat that chooses the move for `t.turn`, as a declarer does for the dummy. It must be able
   * to see the cards that it chooses among. It is not asked in `simultaneous` or `together` phases.
   */
  decider?(t: T): Seat;
  /** Lets the mover try some commands in private, until they make a whole turn. */
  readonly staging?: Staging<T>;
  /** Asked after each round: the winners (perhaps none), or `undefined` to play on. */
  winners?(t: T): Seat[] | undefined;
  /** Whether the game is a run of rounds with no goal. The default is: if it has no `winners`. */
  endless?(options: T['options']): boolean;
  /** A seat's score before the first round. The default is 0. */
  startingScore?(options: T['options'], seat: Seat): number;
  /** Makes a game of one seat a patience: timed, its moves counted, and told when it is stuck. */
  readonly patience?: Patience<T>;
}

export interface Patience<T extends AnyTable> {
  /**
   * How far on the game is. It is stuck when no moves can raise this. It must rise whenever a card
   * is seen for the first time, so that being stuck tells nothing of the hidden cards.
   */
  progress(t: Seen<T>): number;
  /** The command that gives up, which the checker puts off so as to see more of the game. */
  readonly givesUp?: string;
  /** The number by which this deal is known. The default is the seed. */
  dealNumber?(t: Seen<T>): number | undefined;
}

/** How a game differs under `cardtable simulate`. */
export interface Simulation<T extends AnyTable> {
  /** Options that are in force unless `--rule` says otherwise. */
  readonly rules?: Partial<T['options']>;
  /** Taken at the end of each round, and reported as a mean with its standard error. */
  readonly measures?: Readonly<Record<string, (t: T) => number>>;
  /** Each bot's mean score for a round, reported under this name in the game's own unit. */
  readonly rate?: {
    readonly name: string;
    of(pointsPerRound: number, options: T['options']): number;
  };
}

/** All that an author writes. */
export interface Definition<T extends AnyTable> extends Rules<T> {
  /** The name typed to play it: lower-case letters, digits and hyphens. */
  readonly id: string;
  readonly title: string;
  /** One line for the menu. */
  readonly summary: string;
  readonly aliases?: readonly string[];
  /**
   * Raise it when a change to the rules would stop old saves from replaying. They go on replaying if
   * the rule goes by `t.rulesVersion`. The default is 1.
   */
  readonly version?: number;
  /** Teaches the game. Paragraphs are wrapped; indented lines are kept as they are. */
  readonly instructions: string | ((options: T['options'], seats: number) => string);
  /** For a guided game: by phase, a sentence or two on what the player is deciding. */
  readonly guide?: { readonly [Phase in T['phase']]?: string };
  /** Why a stacked deck, given as these lines of words, is not what the player takes it for. */
  refusesDeck?(lines: readonly (readonly string[])[]): string | undefined;
  /** The opponents' names, from seat 1. They may depend on the number of seats. */
  readonly names?: readonly string[] | ((seats: number) => readonly string[]);
  /** The default is `normal`. */
  readonly defaultLevel?: Level;
  readonly menu?: MenuEntry;
  /** For the player's record, by name: "moons". */
  readonly feats?: Readonly<Record<string, Feat<T>>>;
  readonly display?: Display<Seen<T>>;
  readonly dialogue?: Dialogue;
  readonly strategy?: Strategy<T>;
  readonly simulation?: Simulation<T>;
  readonly format?: Format<T>;
}

/** A finished game module, made by `defineGame`. */
export interface Game {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly aliases: readonly string[];
  readonly version: number;
  readonly seats: SeatCounts;
  readonly options: Readonly<Record<string, Option>>;
  readonly defaultLevel: Level;
  isEndless(options: OptionValues): boolean;
  /** @internal */
  readonly layout: Layout;
  /** @internal */
  readonly definition: Definition<Table>;
  /** @internal */
  readonly commands: readonly CommandSpec[];
  /** @internal The opponent that has been trained for it, and what is wrong with any weights that are not used. */
  training?(): { readonly opponent?: Trained; readonly complaints: readonly string[] };
  /** @internal It comes with cardtable. */
  readonly bundled?: boolean;
  /** @internal It is bundled, and one of the user's installed games answers to its id. */
  readonly isShadowed?: boolean;
  /** @internal The absolute path of its file, if the user asked for it by that. */
  readonly file?: string;
}

// A user's game has its id and aliases, whichever bundled game has them too. "bundled:ID" always
// means the bundled one.

export const BUNDLED_PREFIX = 'bundled:';

/** @internal What tells a game from the others, and can be known without loading it. */
export type NamedGame = Pick<Game, 'id' | 'title' | 'aliases' | 'bundled' | 'isShadowed'>;

/** @internal What a list of games shows. `group` is its heading in the menu. */
export type ListedGame = NamedGame & Pick<Game, 'summary' | 'seats'> & { readonly group?: string };

/** @internal */
export function listingOf({ id, title, aliases, summary, seats, definition }: Game): ListedGame {
  return { id, title, aliases, summary, seats, group: definition.menu?.group };
}

/** @internal How a new save or result says which game it is of. */
export function markOf({ id, bundled = false }: NamedGame): { game: string; bundled: boolean } {
  return { game: id, bundled };
}

/** @internal A name that means one game whatever is installed: "bundled:ID", or the id of a user's game. */
export function fullName({ id, bundled }: Pick<Game, 'id' | 'bundled'>): string {
  return bundled ? BUNDLED_PREFIX + id : id;
}

/** @internal Its id and aliases, whoever else has them. */
export function declaredNames({ id, aliases }: NamedGame): string[] {
  return [id, ...aliases].map((name) => name.toLowerCase());
}

/** @internal What to type for it at the shell. */
export function usualName(game: NamedGame): string {
  return game.isShadowed ? fullName(game) : game.id;
}

/** @internal Its title in a list of games, where the user's own may have the same. */
export function listedTitle({ title, isShadowed }: NamedGame): string {
  return isShadowed ? `${title} (bundled)` : title;
}
