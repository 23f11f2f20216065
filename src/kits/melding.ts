// Melds that are laid on the table. What a meld is, is stated once, and all else follows from it.

import type { Card, Rank, Seat } from '../cards/card';
import { CardSet } from '../cards/card-set';
import { NO_RANK } from '../cards/pack';
import type { CardPack } from '../cards/pack';
import type { Pile, ReadonlyPile } from '../cards/pile';
import { subsetsOf } from '../cards/subsets';
import type { Sizes } from '../cards/subsets';
import { namePiles } from '../engine/define/arguments';
import type { AnyTable, Choice, Command, Parameter } from '../engine/define/command';
import { cardsCommand, sets } from '../engine/define/sets';
import type { CardsCommand } from '../engine/define/sets';
import { demand, demandFields } from '../engine/errors';
import type { TableDefinition } from '../engine/table/define-table';
import { indexesWhere, isMeldsKind } from '../engine/table/meld-piles';
import type { MeldPiles } from '../engine/table/meld-piles';
import type { Seen } from '../engine/table/seen';
import type { Table } from '../engine/table/table';
import { counted } from '../text/english';

type Cards = readonly Card[];
type Aces = 'low' | 'both';
type MeldTable = Table & { readonly melds: MeldPiles };

/** What a meld is. Give `sets`, `runs` or both. One has at least three cards, unless `min` says. */
export interface MeldSpec<T extends AnyTable> {
  /** Cards of one rank. */
  readonly sets?: Partial<Sizes>;
  /** Cards of one suit, in the order of the pack's ranks. */
  readonly runs?: Partial<Sizes>;
  readonly wild?: CardSet;
  readonly mostWild?: number;
  /** The default is 1. */
  readonly fewestNatural?: number;
  /** With `both`, the lowest rank may also end a run, though none goes round the corner. */
  readonly aces?: Aces | ((options: T['options']) => Aces);
  /** Whose melds a card may be added to. The default is `any`. */
  readonly addsTo?: 'any' | 'own';
  /** An owner has one set of each rank and adds only to those, naming the rank: `add 2H K`. */
  readonly onePerRank?: boolean;
}

/** What a game adds to one of the kit's commands. */
interface MeldCommand<T extends AnyTable> extends Pick<Command<T>, 'key' | 'phase'> {
  /** A further reason why cards that fit may not go to the meld of this rank. A run has `NO_RANK`. */
  refuses?(t: T, cards: Cards, rank: Rank): string | undefined;
  /** Runs once the cards are down. */
  after?(t: T, cards: Cards, meld: Pile): void;
}

type Laying<T extends AnyTable> = MeldCommand<T> & Pick<CardsCommand<T>, 'allow' | 'alike'>;
type Adding<T extends AnyTable> = MeldCommand<T> & Pick<Parameter<T>, 'allow'>;

/** The melds of one game, for its commands, its display and its strategy. */
export interface MeldRules<T extends AnyTable> {
  /** Every meld that some cards could make, for a `cardsCommand` or a strategy. */
  readonly sets: CardsCommand<T>['takes'];
  among(t: Seen<T>, cards: Iterable<Card>): Card[][];
  /** The cards as they would lie, or `undefined` if they are no meld. */
  arranged(t: Seen<T>, cards: Cards): Card[] | undefined;
  /** The melds that `t.seat` could add a card to. */
  takersOf(t: Seen<T>, card: Card): ReadonlyPile[];
  /** The cards that some such meld would take. */
  addable(t: Seen<T>): CardSet;
  /** The rank of a set. A run has none. */
  rankOf(meld: ReadonlyPile): Rank | undefined;
  /** The set of a rank that `t.seat`, or its team, has laid. */
  setOf(t: T, rank: Rank): Pile | undefined;
  setOf(t: Seen<T>, rank: Rank): ReadonlyPile | undefined;
  /** These two move cards from the hand, or from another pile, to their places in a meld. */
  lay(t: T, cards: Cards, from?: Pile): Pile;
  add(t: T, card: Card, meld: Pile, from?: Pile): void;
  /** `meld 7C 7D 7H`. `allow` narrows it further. */
  meldCommand(more?: Laying<T>): Command<T>;
  /** `add 8H 2`. `allow` narrows the card further. */
  addCommand(more?: Adding<T>): Command<T>;
}

const FIELDS = 'sets runs wild mostWild fewestNatural aces addsTo onePerRank';

/**
 * States what a meld is, for a table with `piles: { melds: meldPiles() }`.
 * @example
 * const melds = meldRules(table, { sets: { max: 4 }, runs: {}, wild: CardSet.of(JOKER) });
 */
export function meldRules<T extends AnyTable & { readonly melds: MeldPiles }>(
  table: TableDefinition<T>,
  spec: MeldSpec<NoInfer<T>>,
): MeldRules<T> {
  const kind = table?.layout?.piles.melds;
  demand(isMeldsKind(kind), 'meldRules() needs a table with piles: { melds: meldPiles() }.');
  demandFields('meldRules()', spec, FIELDS);
  const { sets, runs, wild, aces = 'low', addsTo = 'any', onePerRank } = spec;
  demand(Boolean(sets ?? runs), 'meldRules() needs "sets", "runs" or both, such as sets: {}.');
  demand(!(onePerRank && runs), 'With "onePerRank", a meld is a set: leave out "runs".');
  demand(!wild || wild instanceof CardSet, '"wild" must be a CardSet, like CardSet.of(JOKER).');
  const isAces = typeof aces === 'function' || aces === 'low' || aces === 'both';
  demand(isAces, `"aces" must be 'low', 'both' or a function of the options.`);
  demand(addsTo === 'any' || addsTo === 'own', `"addsTo" must be 'any' or 'own'.`);
  const rules = new TableMelds(table as never, spec as never);
  const { min } = rules.sets;
  demand(min >= kind.smallest, `A meld of ${min} needs meldPiles({ smallest: ${min} }).`);
  return rules as unknown as MeldRules<T>;
}

const NO_SIZE: Sizes = { min: Infinity, max: 0 };

function isWithin(size: number, { min, max }: Sizes): boolean {
  return size >= min && size <= max;
}

/**
 * Which cards make a meld, and where each lies. A run lies from its lowest card, so a wild card's
 * place in the pile says what it stands for.
 */
class Shapes {
  readonly sets: Sizes;
  readonly runs: Sizes;
  private readonly wild: CardSet;
  private readonly mostWild: number;
  private readonly fewestNatural: number;
  /** The height of an ace that ends a run. */
  private readonly top: number;

  constructor(
    private readonly pack: CardPack,
    { sets, runs, wild, mostWild, fewestNatural }: MeldSpec<MeldTable>,
  ) {
    this.top = pack.ranks.length;
    this.sets = sets ? { min: sets.min ?? 3, max: sets.max ?? Infinity } : NO_SIZE;
    this.runs = runs ? { min: runs.min ?? 3, max: runs.max ?? this.top } : NO_SIZE;
    this.wild = wild ?? CardSet.of();
    this.mostWild = mostWild ?? Infinity;
    this.fewestNatural = Math.max(1, fewestNatural ?? 1);
  }

  get wanted(): string {
    const sized = ({ min, max }: Sizes, limit: number): string =>
      `${min}${max >= limit ? ' or more' : max === min ? '' : ` to ${max}`}`;
    const shapes = [
      this.sets.max > 0 && `${sized(this.sets, Infinity)} cards of one rank`,
      this.runs.max > 0 && `a run of ${sized(this.runs, this.top)} in one suit`,
    ];
    const limits = [
      this.fewestNatural > 1 && `at least ${counted(this.fewestNatural, 'natural card')}`,
      this.mostWild < Infinity && `at most ${counted(this.mostWild, 'wild card')}`,
    ];
    const parts = [shapes.filter(Boolean).join(', or '), limits.filter(Boolean).join(' and ')];
    return parts.filter(Boolean).join(', with ');
  }

  /** The cards come by rank. */
  among(cards: Cards, aces: Aces): Card[][] {
    const [naturals, wilds] = this.parted(cards);
    const most = Math.min(wilds.length, this.mostWild);
    const sizes = { min: Math.min(this.sets.min, this.runs.min) - most, max: Infinity };
    const cores = subsetsOf(naturals, sizes, (core, card) => this.mayJoin(core, card, most));
    const extras = subsetsOf(wilds, { min: 0, max: most });
    return cores.flatMap((core) =>
      extras.map((extra) => [...core, ...extra]).filter((all) => this.arranged(all, aces)),
    );
  }

  /** Cards that could be a set or a run are a set. A spare wild card goes as high as it can. */
  arranged(cards: Cards, aces: Aces): Card[] | undefined {
    const [naturals, wilds] = this.parted(cards);
    if (naturals.length < this.fewestNatural || wilds.length > this.mostWild) return undefined;
    const { heightOf, suitOf } = this.pack;
    // An odd card that is not wild has no rank, and is in no meld.
    if (naturals.some((card) => heightOf(card) >= this.top)) return undefined;
    const isOneRank = naturals.every((card) => heightOf(card) === heightOf(naturals[0]));
    if (isOneRank && isWithin(cards.length, this.sets)) return [...naturals, ...wilds];
    const isOneSuit = naturals.every((card) => suitOf(card) === suitOf(naturals[0]));
    if (!isOneSuit || !isWithin(cards.length, this.runs)) return undefined;
    const low = this.run(naturals, wilds, heightOf, this.highest(aces));
    if (low !== undefined || aces === 'low') return low;
    return this.run(naturals, wilds, (card) => heightOf(card) || this.top, this.top);
  }

  /** For cards that are a meld. */
  rankOf(meld: ReadonlyPile | Cards): Rank | undefined {
    const [cards, size] =
      'size' in meld ? [meld.toSet(), meld.size] : [CardSet.of(...meld), meld.length];
    const naturals = cards.without(this.wild);
    if (naturals.isEmpty() || !isWithin(size, this.sets)) return undefined;
    const rank = this.pack.rankOf(naturals.nth(0));
    return this.pack.ofRank(rank).hasAll(naturals) ? rank : undefined;
  }

  /** The cards that could be added to a meld. */
  takenBy(meld: ReadonlyPile, aces: Aces): CardSet {
    const rank = this.rankOf(meld);
    if (meld.size >= (rank === undefined ? this.runs : this.sets).max) return CardSet.of();
    const naturals =
      rank === undefined ? CardSet.of(...this.ends(meld, aces)) : this.pack.ofRank(rank);
    return meld.count(this.wild) < this.mostWild
      ? naturals.or(this.wild)
      : naturals.without(this.wild);
  }

  /** For a card that the meld takes. */
  goesFirst(card: Card, meld: ReadonlyPile, aces: Aces): boolean {
    if (this.rankOf(meld) !== undefined) return !this.wild.has(card) && meld.hasAny(this.wild);
    if (this.wild.has(card)) return this.startOf(meld) + meld.size > this.highest(aces);
    return this.pack.heightOf(card) === this.startOf(meld) - 1;
  }

  /** What a meld takes, to follow its name in a refusal. */
  needs(card: Card, meld: ReadonlyPile, aces: Aces): string {
    const [taken, rank] = [this.takenBy(meld, aces), this.rankOf(meld)];
    if (taken.isEmpty()) return 'is complete';
    if (this.wild.has(card)) return `may have only ${counted(this.mostWild, 'wild card')}`;
    if (rank !== undefined) return `takes only ${this.pack.rankMarking(rank)?.plural}`;
    return `goes on with ${this.ends(meld, aces).map(this.pack.text).join(' or ')}`;
  }

  private parted(cards: Cards): [naturals: Card[], wilds: Card[]] {
    const isWild = (card: Card): boolean => this.wild.has(card);
    return [cards.filter((card) => !isWild(card)), cards.filter(isWild)];
  }

  /** Spares listing most of what is no meld. A gap after an ace is let by, since it may be high. */
  private mayJoin(core: Cards, card: Card, wilds: number): boolean {
    if (core.length === 0) return true;
    const { heightOf, suitOf } = this.pack;
    const last = core[core.length - 1];
    if (heightOf(card) === heightOf(last)) return heightOf(card) === heightOf(core[0]);
    const isNear = heightOf(last) === 0 || heightOf(card) - heightOf(last) <= wilds + 1;
    return this.runs.max > 0 && isNear && suitOf(card) === suitOf(core[0]);
  }

  private run(
    naturals: Cards,
    wilds: Cards,
    heightOf: (card: Card) => number,
    highest: number,
  ): Card[] | undefined {
    const [heights, length] = [naturals.map(heightOf), naturals.length + wilds.length];
    const start = Math.min(...heights, highest + 1 - length);
    const isSpanned = start >= 0 && Math.max(...heights) < start + length;
    if (!isSpanned || new Set(heights).size < heights.length) return undefined;
    const spare = [...wilds];
    return Array.from({ length }, (_, i) => naturals[heights.indexOf(start + i)] ?? spare.pop());
  }

  private highest(aces: Aces): number {
    return aces === 'both' ? this.top : this.top - 1;
  }

  private firstNatural(meld: ReadonlyPile): number {
    let index = 0;
    while (index < meld.size && this.wild.has(meld.at(index))) index++;
    return index;
  }

  /** The height of a run's first place. An ace that does not come first is high. */
  private startOf(run: ReadonlyPile): number {
    const index = this.firstNatural(run);
    return (this.pack.heightOf(run.at(index)) || (index > 0 ? this.top : 0)) - index;
  }

  /** The cards just below and just above a run. */
  private ends(run: ReadonlyPile, aces: Aces): Card[] {
    const { cardOf, ranks, suitOf } = this.pack;
    const [start, suit] = [this.startOf(run), suitOf(run.at(this.firstNatural(run)))];
    return [start - 1, start + run.size]
      .filter((height) => height >= 0 && height <= this.highest(aces))
      .map((height) => cardOf(ranks[height % this.top], suit));
  }
}

type Viewed = Seen<MeldTable>;
type Refuses = MeldCommand<MeldTable>['refuses'];

const SECOND_SET = 'You have a meld of that rank: add to it.';

/** Drops each candidate that there is a reason against. */
function refuse(choice: Choice<MeldTable>, whyNot: (argument: number) => string | undefined): void {
  choice.where(
    (argument) => whyNot(argument) === undefined,
    (_, argument) => whyNot(argument)!,
  );
}

class TableMelds implements MeldRules<MeldTable> {
  readonly sets: MeldRules<MeldTable>['sets'];
  private readonly shapes: Shapes;
  private readonly pack: CardPack;

  constructor(
    private readonly table: TableDefinition<MeldTable>,
    private readonly spec: MeldSpec<MeldTable>,
  ) {
    this.pack = table.layout.pack;
    const shapes = (this.shapes = new Shapes(this.pack, spec));
    this.sets = sets.listed(shapes.wanted, (cards, t) => shapes.among(cards, this.aces(t)), {
      min: Math.min(shapes.sets.min, shapes.runs.min),
    });
  }

  among(t: Viewed, cards: Iterable<Card>): Card[][] {
    return this.shapes.among(this.pack.sorted(cards, { by: 'rank' }), this.aces(t));
  }

  arranged(t: Viewed, cards: Cards): Card[] | undefined {
    return this.shapes.arranged(cards, this.aces(t));
  }

  takersOf(t: Viewed, card: Card): ReadonlyPile[] {
    return this.openTo(t).filter((meld) => this.takenBy(t, meld).has(card));
  }

  rankOf(meld: ReadonlyPile): Rank | undefined {
    return this.shapes.rankOf(meld);
  }

  setOf(t: Viewed, rank: Rank): Pile | undefined {
    const { melds, seat } = t as MeldTable;
    const cards = this.pack.ofRank(rank);
    return melds.of(seat).find((meld) => meld.hasAny(cards) && this.rankOf(meld) === rank);
  }

  lay(t: MeldTable, cards: Cards, from: Pile = t.hand): Pile {
    const arranged = this.arranged(t, cards);
    demand(arranged !== undefined, 'lay() was given cards that are no meld.');
    const meld = t.melds.start(t.turn);
    for (const card of arranged) from.move(card, meld);
    return meld;
  }

  add(t: MeldTable, card: Card, meld: Pile, from: Pile = t.hand): void {
    demand(this.takenBy(t, meld).has(card), 'add() was given a card that the meld does not take.');
    if (this.shapes.goesFirst(card, meld, this.aces(t))) from.moveUnder(card, meld);
    else from.move(card, meld);
  }

  meldCommand({ after, allow, refuses, ...more }: Laying<MeldTable> = {}): Command<MeldTable> {
    const whyNot = (t: MeldTable, cards: Cards): string | undefined => {
      const rank = this.shapes.rankOf(cards);
      const isSecond = this.spec.onePerRank && this.setOf(t, rank!);
      return isSecond ? SECOND_SET : refuses?.(t, cards, rank ?? NO_RANK);
    };
    return cardsCommand<MeldTable>({
      key: 'm',
      help: 'lay down cards as a new meld',
      ...more,
      takes: this.sets,
      allow: (t, choice, first) => {
        choice.where(
          (cards) => whyNot(t, cards) === undefined,
          (_, cards) => whyNot(t, cards)!,
        );
        allow?.(t, choice, first);
      },
      run: (t, cards) => {
        const meld = this.lay(t, cards);
        t.say('{You} meld{s} {cards}.', t.turn, meld);
        after?.(t, cards, meld);
      },
    });
  }

  addCommand({ after, allow, refuses, ...more }: Adding<MeldTable> = {}): Command<MeldTable> {
    const { onePerRank } = this.spec;
    const allowCard: typeof allow = (t, choice, ...earlier) => {
      choice.only(this.addable(t), 'No meld that you may add to takes {card}.');
      allow?.(t, choice, ...earlier);
    };
    return {
      key: 'a',
      help: `add card C to ${onePerRank ? 'your meld of rank R' : 'meld number M'}`,
      ...more,
      arguments: [
        { takes: 'card', allow: allowCard },
        onePerRank ? this.byRank(refuses) : this.byNumber(refuses),
      ],
      run: (t, card, target) => {
        const meld = onePerRank ? this.setOf(t, target)! : t.melds[target];
        t.say(() => `{You} add{s} {card} to ${this.pack.texts(meld)}.`, t.turn, card);
        this.add(t, card, meld);
        after?.(t, [card], meld);
      },
    };
  }

  private byNumber(refuses: Refuses): Parameter<MeldTable> {
    const allow: Parameter<MeldTable>['allow'] = (t, choice, card) => {
      if (this.addsOnlyToOwn) {
        const own = t.melds.of(t.turn);
        choice.only(
          indexesWhere(t.melds, (meld) => own.includes(meld)),
          'Meld {word} is not yours.',
        );
      }
      choice.where(
        (i) => this.takenBy(t, t.melds[i]).has(card),
        (_, i) => `Meld {word} ${this.shapes.needs(card, t.melds[i], this.aces(t))}.`,
      );
      if (refuses) refuse(choice, (i) => refuses(t, [card], this.rankOf(t.melds[i]) ?? NO_RANK));
    };
    return { takes: namePiles(this.table, { melds: '1' }), mayGoUnsaid: true, allow };
  }

  private byRank(refuses: Refuses): Parameter<MeldTable> {
    const allow: Parameter<MeldTable>['allow'] = (t, choice, card) => {
      const ranks = t.melds.of(t.turn).map((meld) => this.rankOf(meld)!);
      choice.only(CardSet.of(...ranks), 'You have no meld of {ranks}.');
      choice.where(
        (rank) => this.takenBy(t, this.setOf(t, rank)!).has(card),
        (_, rank) => `That meld ${this.shapes.needs(card, this.setOf(t, rank)!, this.aces(t))}.`,
      );
      if (refuses) refuse(choice, (rank) => refuses(t, [card], rank));
    };
    return { takes: 'rank', mayGoUnsaid: true, allow };
  }

  private get addsOnlyToOwn(): boolean {
    return this.spec.onePerRank === true || this.spec.addsTo === 'own';
  }

  private openTo({ melds, seat }: { melds: Viewed['melds']; seat: Seat }): ReadonlyPile[] {
    return this.addsOnlyToOwn ? melds.of(seat) : melds.inUse();
  }

  addable(t: Viewed | MeldTable): CardSet {
    return this.openTo(t).reduce((all, meld) => all.or(this.takenBy(t, meld)), CardSet.of());
  }

  private takenBy(t: Viewed, meld: ReadonlyPile): CardSet {
    return this.shapes.takenBy(meld, this.aces(t));
  }

  private aces({ options }: Pick<MeldTable, 'options'>): Aces {
    const { aces = 'low' } = this.spec;
    return typeof aces === 'function' ? aces(options) : aces;
  }
}
