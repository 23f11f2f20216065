import type { Card, Seat } from '../../cards/card';
import type { CardSet } from '../../cards/card-set';
import type { Random } from '../../cards/random';
import type { Seen } from '../table/seen';
import type { Table } from '../table/table';

/** A command and its argument in one integer. Get one from `Moves`; saves hold text instead. */
export type Move = number;

/** The legal moves of the seat to act. */
export interface Moves {
  readonly size: number;
  at(index: number): Move;
  list(): Move[];
  isLegal(move: Move): boolean;
  /** One of them, each as likely as the next. */
  pick(random: Random): Move;
  /** Whether a command is legal: with these arguments, or with any. */
  can(command: string, argument?: number, second?: number, third?: number): boolean;
  /** The move for a command: `moves.of('discard', card)`. */
  of(command: string, argument?: number, second?: number, third?: number): Move;
  /** The move for a `cardsCommand`. */
  ofCards(command: string, cards: readonly Card[], first?: number): Move;
  /** The set of cards in such a move. */
  cardsOf(move: Move): Card[];
  /** The cards that a command may take. The set is reused: read it before the next move. */
  cards(command: string): CardSet;
  commandOf(move: Move): string;
  /** The move's argument or, of several, the one at `index`. A set's cards follow any `first`. */
  argumentOf(move: Move, index?: number): number;
}

export const LEVELS = ['random', 'easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** A move that has been made, as one seat saw it. */
export interface PastMove {
  readonly round: number;
  readonly seat: Seat;
  readonly command: string;
  /** As `legal()` writes it: "discard 10H". Of another seat's secret, only the command. */
  readonly text: string;
  /** `null` if it was another seat's secret. */
  readonly argument: number | null;
  /** For a command that takes several or a set, all of them, unless they were a secret. */
  readonly arguments?: readonly number[];
  /** If the move ended a round: what the strategy's `remember` made of the table then. */
  readonly remembered?: unknown;
}

/** A quick rule of thumb: from the table as the mover sees it, to a legal move. */
export type Policy<T> = (t: Seen<T>, moves: Moves, random: Random) => Move;

/** One way that the hidden cards might lie. It is a scratch table: play on it freely. */
export interface World<T> {
  readonly table: T;
  /** The moves of the seat to act. The object is reused by the next call. */
  legal(): Moves;
  play(move: Move): void;
  seenBy(seat: Seat): Seen<T>;
  /** Plays until the round ends or `limit` moves are made, and returns how many were. */
  playOut(policy: Policy<T> | undefined, random: Random, limit: number): number;
  copyFrom(other: World<T>): void;
}

/** All that a seat knows when it must move. */
export interface Situation<T> {
  readonly t: Seen<T>;
  readonly moves: Moves;
  readonly random: Random;
  /** Every move of the match so far. */
  readonly history: readonly PastMove[];
  /** The moves from this index of `history` on. It costs nothing for the earlier ones. */
  movesFrom(index: number): readonly PastMove[];
  /** The moves of this round. It too costs nothing for the earlier ones. */
  movesThisRound(): readonly PastMove[];
  /** Simulations for this move, if the user has asked for a number. */
  readonly budget: number | undefined;
  /** The cards that could be in a seat's hand, given all that has been seen. */
  mayHold(seat: Seat): CardSet;
  /** The cards known to be in a seat's hand. */
  mustHold(seat: Seat): CardSet;
  /** Scratch world number `index`, with the hidden cards dealt afresh to fit what has been seen. */
  imagine(index?: number): World<T>;
  /**
   * This bot's notes from its earlier moves, or `start()` if there are none or a move has been
   * taken back. Only a cache: the move chosen must not depend on whether they were kept.
   */
  notes<Notes>(start: () => Notes): Notes;
}

/** A player that remembers and imagines. `treeSearch` and `compareMoves` make them. */
export interface Thinker<T> {
  think(situation: Situation<T>): Move;
}

/** The moves that win, or why there are none. Only a complete search may say `cannot be won`. */
export type Solution = readonly Move[] | 'cannot be won' | 'no win found';

/** A game's help for its opponents. With none, the engine's search plays it anyway. */
export interface Strategy<T> {
  readonly easy?: Policy<T> | Thinker<T>;
  readonly normal?: Policy<T> | Thinker<T>;
  readonly hard?: Policy<T> | Thinker<T>;
  /** Numbers that help `cardtable train` to judge a position: `{ deadwood: (t) => deadwoodOf(t.hand) }`. */
  readonly features?: Readonly<Record<string, (t: Seen<T>) => number>>;
  /** Guides the free opponent's playouts, which are otherwise random. */
  readonly policy?: Policy<T>;
  /** How good a table is for a seat, when a playout stops. The default is its lead in points. */
  evaluate?(t: T, seat: Seat): number;
  /**
   * For a game of one seat: looks for a win from a scratch copy of the true position, hidden cards
   * and all. The engine plays the moves through the rules before it believes them.
   */
  solve?(world: World<T>): Solution;
  /** What a seat keeps of a finished round, as plain JSON: the cards shown, say. See `PastMove`. */
  remember?(t: Seen<T>): unknown;
  /** How a review prices this game's decisions. */
  readonly review?: Reviewing<T>;
  /**
   * A short, true reason for a hinted move: "keeps 26 in spades". Any later arguments are
   * read with `situation.moves.argumentOf(move, 1)`.
   */
  explain?(
    t: Seen<T>,
    command: string,
    argument: number,
    situation: Situation<T>,
    move: Move,
  ): string | undefined;
}

/** What a move is expected to bring by the end of the round, in the review's unit. */
export interface Appraisal {
  readonly mean: number;
  /** Its standard error. Leave it out if the mean is exact. */
  readonly error?: number;
}

/** How `odds` and a review price a game's decisions. Every part has a default. */
export interface Reviewing<T> {
  /** `'point'` (the default), `'chip'`, `'life/lives'` or `'chance of winning'`. */
  readonly unit?: string;
  /** Commands that are a matter of taste, such as the size of a stake. */
  readonly unpriced?: readonly string[];
  /** One for each move, instead of playouts. `undefined` leaves this decision to them. */
  appraise?(situation: Situation<T>, moves: readonly Move[]): readonly Appraisal[] | undefined;
  /** How many of the moves that are appraised `odds` lists. The default is 4. */
  readonly listed?: number;
  /** Plays the playouts. By default, that of `hard`'s search, or a quick level, or the free opponent. */
  readonly policy?: Policy<T>;
  /** A round's result for a seat, in the unit. The default is its lead in `t.points`. */
  evaluate?(t: T, seat: Seat): number;
  /** What a seat's lasting counts, such as bags, will be worth in later rounds. Only prices count it. */
  carriedOver?(t: T, seat: Seat): number;
  /** As for `compareMoves`: makes each guess fit the others' play. */
  redeal?(situation: Situation<T>): (t: T) => void;
}

/** @internal What `cardtable train` makes of a game. */
export interface Trained {
  readonly normal: Thinker<Table>;
  readonly hard: Thinker<Table>;
  /** How `hard` searches, for a review to do the same. */
  guideFor(situation: Situation<Table>): object;
}
