import type { Card } from '../../cards/card';
import type { CardSet } from '../../cards/card-set';
import { subsetsOf } from '../../cards/subsets';
import type { Sizes } from '../../cards/subsets';
import { counted, listOf } from '../../text/english';
import { isObject } from '../errors';
import type { Table } from '../table/table';
import type { AnyTable, Command, Parameter } from './command';

/** The sets of cards that a command takes. Make one with `sets`. */
export interface Sets<T = unknown> extends Sizes {
  /** "cards of one rank": a set of another shape is refused with this. */
  readonly wanted: string;
  /**
   * Lists the sets that can be made from some cards, which come by rank and then by suit. Without
   * it, any cards will do. It is also how a typed set is judged, so nothing is stated twice. Sets
   * outside `sizes` are dropped, so it need not list them.
   */
  among?(cards: readonly Card[], t: T, first: number, sizes: Sizes): readonly (readonly Card[])[];
}

/** A template, in which `{cards}` is the set that was tried, or a function that gives one. */
export type SetReason<T> = string | ((t: T, cards: readonly Card[]) => string);

/** What a `cardsCommand`'s `allow` narrows. It starts with every set that the command takes. */
export interface SetChoice<T> {
  /** Refuses the whole command unless `ok`. */
  require(ok: boolean, why: SetReason<T>): void;
  /** Keeps only sets of these cards. In the reason, `{card}` is one that is not among them. */
  only(set: CardSet, why: SetReason<T>): void;
  /** Keeps the sets with so many cards. */
  size(min: number, max: number, why: SetReason<T>): void;
  /** Keeps the sets that pass a test. Every set is then listed, so narrow them first. */
  where(test: (cards: readonly Card[], t: T) => boolean, why: SetReason<T>): void;
  /** Keeps the sets that pass a test, if any do. */
  ifAble(test: (cards: readonly Card[], t: T) => boolean, why: SetReason<T>): void;
}

type Shared = 'help' | 'key' | 'phase' | 'ignores' | 'rephrase' | 'from' | 'says' | 'secret';

/** A command whose move is a set of cards, typed in any order. */
export interface CardsCommand<T extends AnyTable> extends Pick<Command<T>, Shared> {
  readonly takes: Sets<T>;
  /** One argument that comes before the set, such as the card that captures it. */
  readonly first?: Pick<Parameter<T>, 'takes' | 'from' | 'allow'>;
  /** Cards for which this gives one value are interchangeable, so their sets are one choice. */
  alike?(card: Card): number;
  allow?(t: T, choice: SetChoice<T>, first: number): void;
  /** The cards come by rank and then by suit. `says` has them as `{cards}`, and their number as `{n}`. */
  run(t: T, cards: readonly Card[], first: number): void;
}

/**
 * Makes a command that takes a set of cards.
 * @example
 * const play = cardsCommand<Table>({ takes: sets.ofOneRank(), help: 'play cards of a rank', run });
 */
export function cardsCommand<T extends AnyTable>(command: CardsCommand<NoInfer<T>>): Command<T> {
  return command as unknown as Command<T>;
}

export function isSets(takes: unknown): takes is Sets<Table> {
  return isObject(takes) && 'wanted' in takes;
}

/** Exactly `min` cards, or from `min` to `max`. However many sets there are, none is listed. */
function any(min: number, max: number = min): Sets {
  return { wanted: 'cards', min, max };
}

function ofOneRank({ min = 1, max = Infinity }: Partial<Sizes> = {}): Sets {
  const among = (cards: readonly Card[], t: unknown): Card[][] => {
    const { rankOf } = (t as Table).layout.pack;
    const joins = (set: readonly Card[], card: Card): boolean =>
      set.length === 0 || rankOf(card) === rankOf(set[0]);
    return subsetsOf(cards, { min: 1, max }, joins);
  };
  return { wanted: 'cards of one rank', min, max, among };
}

interface Sum<T> extends Partial<Sizes> {
  /** The sum, or how to find it from the table and the `first` argument. */
  readonly total: number | ((t: T, first: number) => number);
  /** What a card counts, which must be more than 0. The default is its rank. */
  readonly count?: (card: Card) => number;
}

function addingUp<T = unknown>({ total, count, min = 1, max = Infinity }: Sum<T>): Sets<T> {
  const among = (cards: readonly Card[], t: T, first: number): Card[][] => {
    const sum = typeof total === 'number' ? total : total(t, first);
    const value = count ?? (t as Table).layout.pack.rankOf;
    const sumOf = (set: readonly Card[]): number => set.reduce((all, card) => all + value(card), 0);
    const sets = subsetsOf(cards, { min: 1, max }, (set, card) => sumOf(set) + value(card) <= sum);
    return sets.filter((set) => sumOf(set) === sum);
  };
  const wanted = `cards that add up to ${typeof total === 'number' ? total : '{card}'}`;
  return { wanted, min, max, among };
}

/** A game's own shape. In `wanted`, `{card}` or `{n}` is the command's `first` argument. */
function listed<T = unknown>(
  wanted: string,
  among: NonNullable<Sets<T>['among']>,
  { min = 1, max = Infinity }: Partial<Sizes> = {},
): Sets<T> {
  return { wanted, min, max, among };
}

function either<T = unknown>(...shapes: readonly Sets<T>[]): Sets<T> {
  const among = (cards: readonly Card[], t: T, first: number, sizes: Sizes): (readonly Card[])[] =>
    shapes.flatMap((shape) => {
      const [min, max] = [Math.max(shape.min, sizes.min), Math.min(shape.max, sizes.max)];
      return min > max ? [] : setsOf(shape, cards, t, first, { min, max });
    });
  const wanted = listOf(
    shapes.map((shape) => (shape.wanted === 'cards' ? sizeText(shape) : shape.wanted)),
    'or',
  );
  const [min, max] = [shapes.map((shape) => shape.min), shapes.map((shape) => shape.max)];
  return { wanted, min: Math.min(...min), max: Math.max(...max), among };
}

/** The shapes that a `cardsCommand` may take. With a `min` of 0, no cards at all is a set too. */
export const sets = { any, ofOneRank, addingUp, listed, either };

/** Every set of a shape that can be made from these cards. */
export function setsOf<T>(
  shape: Sets<T>,
  cards: readonly Card[],
  t: T,
  first: number,
  { min, max }: Sizes = shape,
): (readonly Card[])[] {
  if (shape.among === undefined) return subsetsOf(cards, { min, max });
  const fits = ({ length }: readonly Card[]): boolean =>
    length > 0 && length >= min && length <= max;
  const found = shape.among(cards, t, first, { min, max }).filter(fits);
  return min === 0 ? [[], ...found] : found;
}

/** "2 cards", "1 to 4 cards", "at least 3 cards" */
export function sizeText({ min, max }: Sizes): string {
  if (min === max) return counted(min, 'card');
  if (max === Infinity) return `at least ${counted(min, 'card')}`;
  return min === 0 ? `at most ${counted(max, 'card')}` : `${min} to ${max} cards`;
}
