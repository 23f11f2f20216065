import groupBy from 'lodash/groupBy';
import identity from 'lodash/identity';
import range from 'lodash/range';
import sortBy from 'lodash/sortBy';
import sumBy from 'lodash/sumBy';
import type { Card } from '../../cards/card';
import { CardSet } from '../../cards/card-set';
import { Subsets, without } from '../../cards/subsets';
import type { Sizes } from '../../cards/subsets';
import { OMITTED, sourcesOf } from '../define/command-spec';
import type { CommandSpec, SetPacking } from '../define/command-spec';
import { setsOf, sizeText } from '../define/sets';
import type { SetChoice, SetReason } from '../define/sets';
import { demand } from '../errors';
import type { Table } from '../table/table';
import { Narrowing } from './choice';
import { notHeld } from './move-explainer';

type Cards = readonly Card[];
type Test = (cards: Cards, t: Table) => boolean;
type Why = SetReason<Table>;

/** A choice of more sets than this is thinned for a search. */
const MOST_SETS = 72;

const TWIN_ON_TOP =
  'The top card of one of a set\'s "piles" stands for it, so it cannot also be there to choose ' +
  'alone. Leave those piles out of "from", and use a pack with no copies.';

/** Sets that need not be listed to be counted and drawn. */
interface Counted {
  readonly count: number;
  nth(n: number): Cards;
}

/** Why a set is refused: a template, and the card that its `{card}` is, if that is not `first`. */
interface SetRefusal {
  readonly template: string;
  readonly card?: Card;
}

interface Rule {
  readonly test: Test;
  readonly why: Why;
  /** For a rule about single cards, those that it allows. */
  readonly allowed?: CardSet;
}

/**
 * The sets that a command may take after one `first` argument. The rules that its `allow` gives are
 * kept, so that they both list the legal sets and give the reason against any other.
 */
export class SetsAfter implements SetChoice<Table> {
  readonly packing: SetPacking;
  /** The cards that there are to choose from, by rank. */
  readonly available: Cards;
  /** Those of them that may be in a set. */
  pool: Cards;
  sizes: Sizes;
  /** Those that hold for a set of any shape, and those that may count on its shape. */
  private readonly general: Rule[] = [];
  private readonly tests: Rule[] = [];
  private found: Cards[] | undefined = undefined;
  private unlisted: Subsets | undefined = undefined;

  constructor(
    readonly command: CommandSpec,
    readonly table: Table,
    readonly first: number,
  ) {
    this.packing = command.sets!;
    this.pool = this.available = this.packing.numbering.sorted(this.cardsThere());
    this.sizes = this.packing.shape;
    this.packing.declared.allow?.(table, this, first);
  }

  require(ok: boolean, why: Why): void {
    if (!ok) this.size(1, 0, why);
  }

  only(allowed: CardSet, why: Why): void {
    this.pool = this.pool.filter((card) => allowed.has(card));
    this.keep(this.general, {
      test: (cards) => cards.every((card) => allowed.has(card)),
      why,
      allowed,
    });
  }

  size(min: number, max: number, why: Why): void {
    this.sizes = { min: Math.max(min, this.sizes.min), max: Math.min(max, this.sizes.max) };
    this.keep(this.general, { test: ({ length }) => length >= min && length <= max, why });
  }

  where(test: Test, why: Why): void {
    this.keep(this.tests, { test, why });
  }

  ifAble(test: Test, why: Why): void {
    if (this.list().some((cards) => test(cards, this.table))) this.where(test, why);
  }

  /** Whether any cards will do, so that the sets can be counted without being listed. */
  get isOpen(): boolean {
    return this.packing.shape.among === undefined && this.tests.length === 0;
  }

  get count(): number {
    return this.isOpen ? this.subsets().count : this.list().length;
  }

  nth(n: number): Cards {
    return this.isOpen ? this.subsets().nth(n) : this.list()[n];
  }

  /** At most so many of the sets, shared evenly among their sizes, and spread within each. */
  spread(most: number): Cards[] {
    if (this.count <= most) return range(this.count).map((n) => this.nth(n));
    let left = most;
    return sortBy(this.bySize(), 'count').flatMap((sets, i, { length }) => {
      const kept = Math.min(sets.count, Math.ceil(left / (length - i)));
      const step = (sets.count - 1) / Math.max(1, kept - 1);
      left -= kept;
      return range(kept).map((n) => sets.nth(Math.round(n * step)));
    });
  }

  /**
   * The cards that could join some others in a legal set, or `undefined` if no such set has those.
   * Once the sets have been counted, this and `holds` do not read the table.
   */
  joining(chosen: Cards): Card[] | undefined {
    const { pool, sizes } = this;
    if (this.count === 0 || without(chosen, pool).length > 0) return undefined;
    const left = without(pool, chosen);
    if (this.isOpen && chosen.length > sizes.max) return undefined;
    if (this.isOpen) return chosen.length < sizes.max ? left : [];
    const rests = this.restsAfter(chosen);
    const wanted = new Set(rests.flat());
    return rests.length > 0 ? left.filter((card) => wanted.has(this.kindOf(card))) : undefined;
  }

  holds(cards: Cards): boolean {
    if (this.joining(cards) === undefined) return false;
    if (this.isOpen) return cards.length >= this.sizes.min;
    return this.restsAfter(cards).some(({ length }) => length === 0);
  }

  refusalOf(cards: Cards): SetRefusal | undefined {
    const [missing] = without(cards, this.available);
    if (missing !== undefined) return { template: this.whyMissing(missing) };
    return (
      this.broken(this.general, cards) ?? this.misshapen(cards) ?? this.broken(this.tests, cards)
    );
  }

  /** The same choice, made with the first of the cards that are alike. */
  standardOf(cards: Cards): Cards {
    const { alike } = this.packing.declared;
    if (alike === undefined) return cards;
    const { pool } = this;
    const places: number[] = [];
    for (const card of cards) {
      const kind = alike(card);
      places.push(pool.findIndex((each, i) => alike(each) === kind && !places.includes(i)));
    }
    return places.map((place) => pool[place]);
  }

  /** Cards of one kind are interchangeable. */
  private get kindOf(): (card: Card) => number {
    return this.packing.declared.alike ?? identity;
  }

  /** For each listed set that has these cards or their like, the kinds of its others. */
  private restsAfter(chosen: Cards): number[][] {
    const kinds = chosen.map(this.kindOf);
    return this.list().flatMap((set) => {
      const rest = without(set.map(this.kindOf), kinds);
      return rest.length + kinds.length === set.length ? [rest] : [];
    });
  }

  /** A first argument that is a card cannot also be in the set. */
  private cardsThere(): Card[] {
    const { command, table, first, packing } = this;
    const piles = sourcesOf(command, table);
    const cards: Card[] = [];
    for (const pile of piles) for (let i = 0; i < pile.size; i++) cards.push(pile.at(i));
    if (packing.declared.piles !== undefined) this.addTops(cards);
    if (packing.first?.argument.kind !== 'card' || !cards.includes(first)) return cards;
    const isShared = sourcesOf(packing.first, table).some((pile) => piles.includes(pile));
    return isShared ? without(cards, [first]) : cards;
  }

  private addTops(cards: Card[]): void {
    for (const [, { top }] of this.packing.pilesAt(this.table)) {
      demand(!cards.includes(top), TWIN_ON_TOP);
      cards.push(top);
    }
  }

  private keep(rules: Rule[], rule: Rule): void {
    rules.push(rule);
    this.found = this.found?.filter((cards) => rule.test(cards, this.table));
  }

  private subsets(): Subsets {
    return (this.unlisted ??= this.subsetsOf(this.sizes));
  }

  private subsetsOf(sizes: Sizes): Subsets {
    return new Subsets(Object.values(groupBy(this.pool, this.kindOf)), sizes);
  }

  private bySize(): Counted[] {
    const { min, max } = this.sizes;
    if (this.isOpen) return range(min, max + 1).map((n) => this.subsetsOf({ min: n, max: n }));
    const lists = Object.values(groupBy(this.list(), 'length'));
    return lists.map((sets) => ({ count: sets.length, nth: (n) => sets[n] }));
  }

  private list(): Cards[] {
    if (this.found !== undefined) return this.found;
    const { packing, sizes, table } = this;
    if (sizes.min > sizes.max) return [];
    const found = new Map<number, Cards>();
    for (const set of setsOf(packing.shape, this.pool, table, this.first, sizes)) {
      const cards = packing.numbering.sorted(this.standardOf(set));
      if (this.tests.every(({ test }) => test(cards, table)))
        found.set(packing.numbering.numberOf(cards), cards);
    }
    return (this.found = [...found.values()]);
  }

  private whyMissing(card: Card): string {
    const text = this.command.pack.text(card);
    const isFirst = this.packing.first?.argument.kind === 'card' && card === this.first;
    if (isFirst || this.available.includes(card)) return `You named ${text} too often.`;
    return notHeld(this.command, text);
  }

  private broken(rules: readonly Rule[], given: Cards): SetRefusal | undefined {
    const { table } = this;
    const cards = this.packing.numbering.sorted(given);
    const rule = rules.find(({ test }) => !test(cards, table));
    if (rule === undefined) return undefined;
    const { why = '', allowed } = rule;
    const template = typeof why === 'string' ? why : why(table, cards);
    return { template, card: allowed && cards.find((card) => !allowed.has(card)) };
  }

  private misshapen(given: Cards): SetRefusal | undefined {
    const { shape, numbering, declared } = this.packing;
    if (given.length < shape.min || given.length > shape.max) {
      const sizes = given.length > numbering.most ? shape : declared.takes;
      return { template: `Choose ${sizeText(sizes)}, not ${given.length}.` };
    }
    if (shape.among === undefined) return undefined;
    const number = numbering.numberOf(given);
    const cards = numbering.sorted(given);
    const sets = setsOf(shape, cards, this.table, this.first);
    const isSame = (set: Cards): boolean => numbering.numberOf(set) === number;
    if (sets.some(isSame)) return undefined;
    return { template: shape.why?.(this.table, cards, this.first) ?? `Choose ${shape.wanted}.` };
  }
}

/** The legal arguments of a `cardsCommand`. */
export class CardSets extends Narrowing {
  /** For each first argument that is allowed. */
  choices: readonly SetsAfter[] = [];
  private readonly firsts: Narrowing | undefined;

  constructor(
    command: CommandSpec,
    table: Table,
    private readonly packing: SetPacking,
  ) {
    super(command, table);
    this.firsts = packing.first && new Narrowing(command, table, packing.first);
  }

  override close(): number {
    this.choices = this.allowedFirsts().map(
      (first) => new SetsAfter(this.command, this.table, first),
    );
    return (this.count = sumBy(this.choices, ({ count }) => count));
  }

  /** An earlier position's `choices` still give its sets. */
  override nth(n: number, choices: readonly SetsAfter[] = this.choices): number {
    let [index, rest] = [0, n];
    while (rest >= choices[index].count) rest -= choices[index++].count;
    return this.packing.packed(choices[index].nth(rest), choices[index].first);
  }

  /** For each first argument, all of its sets or, of a large choice, a share of a few dozen. */
  shortlist(): number[][] {
    const open = this.choices.filter(({ count }) => count > 0);
    const most = this.count > MOST_SETS ? Math.ceil(MOST_SETS / open.length) : MOST_SETS;
    return open.map((choice) =>
      choice.spread(most).map((cards) => this.packing.packed(cards, choice.first)),
    );
  }

  override has(packed: number): boolean {
    const choice = this.packing.isPacked(packed) ? this.choiceOf(packed) : undefined;
    return choice !== undefined && choice.refusalOf(this.packing.cardsIn(packed)) === undefined;
  }

  override keep(test: (packed: number) => boolean): void {
    for (const choice of this.choices) {
      choice.where(
        (cards) => test(this.packing.packed(choice.standardOf(cards), choice.first)),
        '',
      );
    }
    this.count = sumBy(this.choices, ({ count }) => count);
  }

  /** The listed set that is the same choice as a legal one. */
  listed(packed: number): number {
    const { packing } = this;
    const cards = this.choiceOf(packed)?.standardOf(packing.cardsIn(packed));
    return cards === undefined ? packed : packing.packed(cards, packing.firstIn(packed));
  }

  /** The cards that are in some legal set, or are alike with one that is. */
  cardsInUse(): CardSet {
    return CardSet.of(...this.choices.flatMap((choice) => choice.joining([]) ?? []));
  }

  private choiceOf(packed: number): SetsAfter | undefined {
    return this.choices.find(({ first }) => first === this.packing.firstIn(packed));
  }

  private allowedFirsts(): number[] {
    const { firsts, packing, table } = this;
    if (firsts === undefined) return [0];
    firsts.open();
    packing.first?.allow?.(table, firsts, OMITTED, OMITTED);
    return Array.from({ length: firsts.close() }, (_, n) => firsts.nth(n));
  }
}
