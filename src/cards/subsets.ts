// Sets of cards in which order does not matter and a card may come twice: listed, counted without
// being listed, and each given a number.

import type { Card } from './card';
import type { CardPack } from './pack';

/** The fewest and the most cards in a set. */
export interface Sizes {
  readonly min: number;
  readonly max: number;
}

/** The ways to take cards from some groups, where the cards of one group are interchangeable. */
export class Subsets {
  readonly count: number;
  /** By group, and then by size: the ways to take so many cards from that group and the later ones. */
  private readonly ways: number[][];

  constructor(
    private readonly groups: readonly (readonly Card[])[],
    private readonly sizes: Sizes,
  ) {
    const most = Math.max(0, Math.min(sizes.max, groups.flat().length));
    this.ways = [[1, ...new Array<number>(most).fill(0)]];
    for (const { length } of groups.toReversed()) {
      const [later] = this.ways;
      this.ways.unshift(
        later.map((_, size) => total(later.slice(Math.max(0, size - length), size + 1))),
      );
    }
    this.count = total(this.ways[0].slice(sizes.min));
  }

  /** Smaller sets come first. Each takes the first cards of a group. */
  nth(index: number): Card[] {
    const cards: Card[] = [];
    let [rest, size] = [index, this.sizes.min];
    while (rest >= this.ways[0][size]) rest -= this.ways[0][size++];
    this.groups.forEach((group, i) => {
      const [later, wanted] = [this.ways[i + 1], size - cards.length];
      let taken = Math.min(group.length, wanted);
      while (rest >= later[wanted - taken]) rest -= later[wanted - taken--];
      for (let each = 0; each < taken; each++) cards.push(group[each]);
    });
    return cards;
  }
}

function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, each) => sum + each, 0);
}

/**
 * Every set of these cards, once each if equal cards lie together. A card is added to a set
 * only if it `joins` it, which spares listing most of them.
 */
export function subsetsOf(
  cards: readonly Card[],
  { min, max }: Sizes,
  joins: (set: readonly Card[], card: Card) => boolean = () => true,
): Card[][] {
  const found: Card[][] = [];
  const extend = (set: Card[], from: number): void => {
    if (set.length >= min) found.push(set);
    if (set.length === max) return;
    for (let i = from; i < cards.length; i++) {
      const isNew = i === from || cards[i] !== cards[i - 1];
      if (isNew && joins(set, cards[i])) extend([...set, cards[i]], i + 1);
    }
  };
  extend([], 0);
  return found;
}

/** Every union of groups that do not overlap, once each, with at most so many members. */
export function unionsOf(groups: readonly (readonly number[])[], most: number): number[][] {
  const unions = new Map<bigint, number[]>([[0n, []]]);
  for (const group of groups) {
    const bits = group.reduce((all, member) => all | (1n << BigInt(member)), 0n);
    for (const [taken, members] of unions) {
      const isApart = (taken & bits) === 0n && members.length + group.length <= most;
      if (isApart && !unions.has(taken | bits)) unions.set(taken | bits, [...members, ...group]);
    }
  }
  return [...unions.values()].slice(1);
}

/** What is left of some cards when one copy of each of the others is taken away. */
export function without(cards: readonly Card[], others: readonly Card[]): Card[] {
  const left = [...cards];
  for (const card of others) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}

const LARGEST_SET = 20;

/**
 * Gives each set of a pack's cards a number of its own, by the combinatorial number system. It is
 * the same on every table and in every thread, and small for a small set.
 */
export class SetNumbering {
  /** The most cards that a set may have, if its number is to stay within the limit. */
  readonly most: number;
  private readonly faces: readonly Card[];
  /** By card, its place in `faces`. */
  private readonly places: number[] = [];
  /** By size and place: how many sets of that size have only cards from before that place. */
  private readonly below: number[][];
  /** By size, how many sets are smaller. */
  private readonly starts = [0, 1];

  constructor(pack: CardPack, limit: number) {
    this.faces = pack.sorted(new Set(pack.cards), { by: 'rank' });
    this.faces.forEach((card, place) => (this.places[card] = place));
    this.below = [[1, ...this.faces.map(() => 1)]];
    for (let size = 1; size <= LARGEST_SET; size++) {
      const smaller = this.below[size - 1];
      this.below.push(smaller.map((_, place) => total(smaller.slice(1, place + 1))));
      this.starts.push(this.starts[size] + this.below[size][this.faces.length]);
    }
    this.most = this.starts.findLastIndex((start) => start <= limit) - 1;
  }

  /** Whether some set has this number. */
  has(number: number): boolean {
    return number < this.starts[this.most + 1];
  }

  /** By rank, and then by suit. It is the same list, if that is in order already. */
  sorted(cards: readonly Card[]): readonly Card[] {
    const { places } = this;
    let ordered = 1;
    while (ordered < cards.length && places[cards[ordered - 1]] <= places[cards[ordered]])
      ordered++;
    if (ordered >= cards.length) return cards;
    const sorted = [...cards];
    // An insertion sort: the built-in one takes several times as long over so few.
    for (let i = ordered; i < sorted.length; i++) {
      let place = i;
      for (; place > 0 && places[sorted[place - 1]] > places[cards[i]]; place--)
        sorted[place] = sorted[place - 1];
      sorted[place] = cards[i];
    }
    return sorted;
  }

  numberOf(cards: readonly Card[]): number {
    const sorted = this.sorted(cards);
    let number = this.starts[sorted.length];
    for (let i = 0; i < sorted.length; i++) number += this.below[i + 1][this.places[sorted[i]]];
    return number;
  }

  cardsOf(number: number): Card[] {
    let size = 0;
    while (this.starts[size + 1] <= number) size++;
    const cards = new Array<Card>(size);
    for (let rest = number - this.starts[size], place = this.faces.length - 1; size > 0; size--) {
      while (this.below[size][place] > rest) place--;
      rest -= this.below[size][place];
      cards[size - 1] = this.faces[place];
    }
    return cards;
  }
}
