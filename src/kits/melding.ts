// Melds that are laid on the table. What a meld is, is stated once, and all else follows from it.

import type { Card, Rank, Seat } from '../cards/card';
import { CardSet } from '../cards/card-set';
import { NO_RANK } from '../cards/pack';
import type { CardPack } from '../cards/pack';
import type { Pile, ReadonlyPile } from '../cards/pile';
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
import { Shapes } from './meld-shapes';
import type { Aces, ShapeSpec } from './meld-shapes';

type Cards = readonly Card[];
type MeldTable = Table & { readonly melds: MeldPiles };

/** What a meld is. Give `sets`, `runs` or both. One has at least three cards, unless `min` says. */
export interface MeldSpec<T extends AnyTable> extends ShapeSpec {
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
  /**
   * With `onePerRank`: those of the cards that `t.seat` could meld and add, to lay the most value. It
   * may miss the best where a set has a `max`, or could be begun with two wild cards.
   */
  mostToLay(t: Seen<T>, cards: Cards, value: (card: Card) => number): Card[];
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
    this.shapes = new Shapes(this.pack, spec);
    this.sets = this.listed();
  }

  private listed(alike?: Laying<MeldTable>['alike']): MeldRules<MeldTable>['sets'] {
    const { shapes } = this;
    return sets.listed(shapes.wanted, (cards, t) => shapes.among(cards, this.aces(t), alike), {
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

  mostToLay(t: Viewed, cards: Cards, value: (card: Card) => number): Card[] {
    demand(this.spec.onePerRank === true, 'mostToLay() is for melds with "onePerRank".');
    return this.shapes.mostToLay(cards, t.melds.of(t.seat), value);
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
      takes: this.listed(more.alike),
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
      if (refuses) refuse(choice, (card) => this.whyNoneTakes(t, card, refuses));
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

  /** So that the reason is given even if the meld goes unsaid. */
  private whyNoneTakes(t: MeldTable, card: Card, refuses: Refuses): string | undefined {
    const whyNot = (meld: ReadonlyPile): string | undefined =>
      refuses?.(t, [card], this.rankOf(meld) ?? NO_RANK);
    const takers = this.takersOf(t, card);
    return takers.every(whyNot) ? takers.map(whyNot)[0] : undefined;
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
