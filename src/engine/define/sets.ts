import type { Card } from '../../cards/card';
import type { CardSet } from '../../cards/card-set';
import { subsetsOf, unionsOf } from '../../cards/subsets';
import type { Sizes } from '../../cards/subsets';
import { counted } from '../../text/english';
import { isObject } from '../errors';
import type { Table } from '../table/table';
import type { NamedPiles } from './arguments';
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
  /** A closer reason against cards that are not of the shape, if there is one. */
  why?(t: T, cards: readonly Card[], first: number): string | undefined;
}

type Among<T> = NonNullable<Sets<T>['among']>;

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
  /**
   * Face-up piles that may be in the set too, each as a whole. One is typed by its name or by any of its
   * cards. To the rules, and as a move is written, its top card stands for it.
   */
  readonly piles?: NamedPiles<T>;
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
  readonly count?: (card: Card, t: T) => number;
  /** Whether a set may be several groups, each of which adds up. */
  readonly several?: boolean;
}

function addingUp<T = unknown>({
  total,
  count,
  several,
  min = 1,
  max = Infinity,
}: Sum<T>): Sets<T> {
  const among: Among<T> = (cards, t, first, sizes) => {
    const sum = typeof total === 'number' ? total : total(t, first);
    const { rankOf } = (t as Table).layout.pack;
    const values = cards.map((card) => (count ? count(card, t) : rankOf(card)));
    const groups = placesAddingUp(values, sum, sizes.max);
    const found = several ? unionsOf(groups, sizes.max) : groups;
    return found.map((places) => places.map((place) => cards[place]));
  };
  const sum = typeof total === 'number' ? total : '{word}';
  const wanted = `cards that add up to ${sum}${several ? ', in one group or several' : ''}`;
  return { wanted, min, max, among };
}

/** Each way to make a sum from at most so many of the values, as their places in the list. */
function placesAddingUp(values: readonly number[], sum: number, most: number): number[][] {
  const found: number[][] = [];
  const extend = (places: number[], from: number, rest: number): void => {
    if (rest === 0) return void found.push(places);
    for (let i = from; i < values.length && places.length < most; i++) {
      if (values[i] <= rest) extend([...places, i], i + 1, rest - values[i]);
    }
  };
  extend([], 0, sum);
  return found;
}

/** A game's own shape. In `wanted`, `{word}` is the command's `first` argument. */
function listed<T = unknown>(
  wanted: string,
  among: Among<T>,
  { min = 1, max = Infinity, why }: Partial<Sizes> & Pick<Sets<T>, 'why'> = {},
): Sets<T> {
  return { wanted, min, max, among, why };
}

function either<T = unknown>(...shapes: readonly Sets<T>[]): Sets<T> {
  const among: Among<T> = (cards, t, first, sizes) =>
    shapes.flatMap((shape) => {
      const [min, max] = [Math.max(shape.min, sizes.min), Math.min(shape.max, sizes.max)];
      return min > max ? [] : setsOf(shape, cards, t, first, { min, max });
    });
  const why: Sets<T>['why'] = (t, cards, first) =>
    shapes
      .filter(({ min, max }) => cards.length >= min && cards.length <= max)
      .map((shape) => shape.why?.(t, cards, first))
      .find(Boolean);
  const wanted = shapes.map(withSizes).join(', or ');
  const [min, max] = [shapes.map((shape) => shape.min), shapes.map((shape) => shape.max)];
  return { wanted, min: Math.min(...min), max: Math.max(...max), among, why };
}

/** "1 to 3 cards of one rank", "a run (at least 3 cards)" */
function withSizes({ wanted, min, max }: Sets<never>): string {
  if (min <= 1 && max === Infinity) return wanted;
  const sizes = sizeText({ min, max });
  return /^cards\b/.test(wanted) ? wanted.replace('cards', sizes) : `${wanted} (${sizes})`;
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
