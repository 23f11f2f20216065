import type { Card, Seat, Suit } from '../../cards/card';
import type { CardSet } from '../../cards/card-set';
import type { Pile } from '../../cards/pile';
import type { Seen } from '../table/seen';
import type { Takes } from './arguments';

/** What the contract needs to know of a game's own table type. */
export interface AnyTable {
  readonly phase: string;
  readonly options: unknown;
}

/** Which suit each card follows, and which beats which. */
export interface CardOrder {
  /** The suit that trumps follow as, or `NO_TRUMPS`. */
  readonly trumps: Suit;
  suitOf(card: Card): Suit;
  heightOf(card: Card): number;
  isTrump(card: Card): boolean;
  cardsOf(suit: Suit): CardSet;
  /** The higher cards of a card's suit. */
  above(card: Card): CardSet;
  beats(card: Card, best: Card): boolean;
}

/** One of a command's several arguments. `first` and `second` are the arguments before it. */
export interface Parameter<T extends AnyTable> {
  readonly takes: Takes;
  /** Whether it may be left out, or when. `run` then gets what `suggest` gives, or else `OMITTED`. */
  readonly optional?: boolean | { when(t: T, first: number, second: number): boolean }['when'];
  /** Whether a player may leave it out when only one value is legal. It is still written in full. */
  readonly mayGoUnsaid?: boolean;
  from?(t: T): Pile | readonly Pile[];
  readonly named?: Readonly<Record<string, (t: T) => number>>;
  suggest?(t: T, first: number, second: number): number;
  allow?(t: T, choice: Choice<T>, first: number, second: number): void;
}

/** One declaration gives a command its parsing, help, legal moves and refusals. */
export interface Command<T extends AnyTable> {
  /** What the command does, for the help table: "discard card C from my hand". */
  readonly help: string;
  /** Short spellings. The command's name always works too. */
  readonly key?: string | readonly string[];
  /** When it is offered. The default is every phase. */
  readonly phase?: T['phase'] | readonly T['phase'][];
  /** Its argument: `'card'`, `'suit'`, `'rank'`, `'seat'`, `{ min, max }`, words or piles. */
  readonly takes?: Takes;
  /** Instead of `takes`: up to three arguments that make one move, as in `ask Wren 7`. */
  readonly arguments?: readonly Parameter<T>[];
  /** Words that stand for numbers: `{ pot: (t) => t.vars.pot }`. */
  readonly named?: Readonly<Record<string, (t: T) => number>>;
  /** Words that people add to it, and that change nothing: the "me" of "hit me". */
  readonly ignores?: readonly string[];
  /** Reads other ways to put a move: gives the words as declared, or the reason for a refusal. */
  rephrase?(t: Seen<T>, words: readonly string[]): readonly string[] | string;
  /** The pile or piles that a `card` argument comes from. The default is the mover's hand. */
  from?(t: T): Pile | readonly Pile[];
  /** How many arguments are typed together. `run` gets them one at a time. */
  readonly count?: number;
  /** Takes any number of arguments in one go, and then plays the command named here. */
  readonly endsWith?: string;
  /** Makes the command a question, whose answer may also be typed after the move before it. */
  readonly asks?: string;
  /** The argument to use when none is typed. */
  suggest?(t: T): number;
  /** Whether Enter alone plays this command, with the suggested argument. */
  readonly onEnter?: boolean;
  /** Narrated before it runs: `'{You} discard{s} {card}.'` */
  readonly says?: string;
  /** How the cards rank while this command is offered, for an opponent that learns. See `Ranking`. */
  ranking?(t: T): CardOrder;
  /** What it means, if that is not in its words. Chosen before its turn, it is dropped if this changes. */
  terms?(t: Seen<T>): string;
  /** A command to offer with it to one who waits: the first of the two that is legal is played. */
  readonly orElse?: string;
  /**
   * For a phase's only command: a proof that no choice left in the round can change the score. The
   * hidden cards of `t` are a guess.
   */
  settles?(t: T, mayHold: (seat: Seat) => CardSet): boolean;
  /** Hides the argument from the other seats. */
  readonly secret?: boolean;
  /** Narrows what may be played, giving the reason for each refusal. It must change nothing. */
  allow?(t: T, choice: Choice<T>): void;
  run(t: T, argument: number, ...others: number[]): void;
}

/** Why a move is refused: a template (`{card}` is what was tried), or a function that gives one. */
export type Reason<T> = string | ((t: T, argument: number) => string);

/** What `allow` narrows. It starts with every candidate: for a card, all that the mover holds. */
export interface Choice<T> {
  /** Refuses the whole command unless `ok`. */
  require(ok: boolean, why: Reason<T>): void;
  /** Keeps only cards in the set. */
  only(set: CardSet, why: Reason<T>): void;
  /** Keeps only cards in the set, if there are any. If not, the others learn so from the move. */
  ifAble(set: CardSet, why: Reason<T>): void;
  /** Refuses the whole command if the hand holds any of the set. The others learn that it does not. */
  lacking(set: CardSet, why: Reason<T>): void;
  /** Drops one candidate. */
  except(argument: number, why: Reason<T>): void;
  /** Keeps the candidates that pass a test. Slower than the others. */
  where(test: (argument: number, t: T) => boolean, why: Reason<T>): void;
  /** Keeps the numbers within bounds. */
  between(min: number, max: number, why: Reason<T>): void;
}
