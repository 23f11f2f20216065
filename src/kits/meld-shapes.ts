import groupBy from 'lodash/groupBy';
import sumBy from 'lodash/sumBy';
import type { Card, Rank } from '../cards/card';
import { CardSet } from '../cards/card-set';
import type { CardPack } from '../cards/pack';
import type { ReadonlyPile } from '../cards/pile';
import { subsetsOf } from '../cards/subsets';
import type { Sizes } from '../cards/subsets';
import { counted } from '../text/english';

type Cards = readonly Card[];
type Measure = (card: Card) => number;
export type Aces = 'low' | 'both';

export interface ShapeSpec {
  /** Cards of one rank. */
  readonly sets?: Partial<Sizes>;
  /** Cards of one suit, in the order of the pack's ranks. */
  readonly runs?: Partial<Sizes>;
  readonly wild?: CardSet;
  readonly mostWild?: number;
  /** The default is 1. */
  readonly fewestNatural?: number;
}

const NO_SIZE: Sizes = { min: Infinity, max: 0 };

function isWithin(size: number, { min, max }: Sizes): boolean {
  return size >= min && size <= max;
}

/** Whether a card is the first of its kind among some that a set does not have yet. */
function isNextOf(cards: Cards, set: Cards, card: Card, kindOf: Measure): boolean {
  const kind = kindOf(card);
  let had = 0;
  for (const each of set) had += Number(kindOf(each) === kind);
  return cards.find((each) => kindOf(each) === kind && had-- === 0) === card;
}

/**
 * Which cards make a meld, and where each lies. A run lies from its lowest card, so a wild card's
 * place in the pile says what it stands for.
 */
export class Shapes {
  readonly sets: Sizes;
  readonly runs: Sizes;
  private readonly wild: CardSet;
  private readonly mostWild: number;
  private readonly fewestNatural: number;
  /** The height of an ace that ends a run. */
  private readonly top: number;

  constructor(
    private readonly pack: CardPack,
    { sets, runs, wild, mostWild, fewestNatural }: ShapeSpec,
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

  /** The cards come by rank. Of those that are `alike`, a meld has the first. */
  among(cards: Cards, aces: Aces, alike?: Measure): Card[][] {
    const [naturals, wilds] = this.parted(cards);
    const most = Math.min(wilds.length, this.mostWild);
    const fewest = Math.max(this.fewestNatural, Math.min(this.sets.min, this.runs.min) - most);
    const isNext = (set: Cards, card: Card): boolean => !alike || isNextOf(cards, set, card, alike);
    const joins = (core: Cards, card: Card): boolean =>
      this.mayJoin(core, card, most) && isNext(core, card);
    const cores = subsetsOf(naturals, { min: fewest, max: Infinity }, joins);
    const extras = subsetsOf(wilds, { min: 0, max: most }, isNext);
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

  /** Where each rank has one set, which takes any number: see `MeldRules.mostToLay`. */
  mostToLay(cards: Cards, own: readonly ReadonlyPile[], value: Measure): Card[] {
    const [naturals, wilds] = this.parted(cards);
    const ranks = own.map((meld) => this.rankOf(meld));
    const groups = Object.values(groupBy(naturals, this.pack.rankOf));
    const laid: Card[] = [];
    let [spare, room] = [wilds.length, sumBy(own, (meld) => this.mostWild - meld.count(this.wild))];
    for (const group of groups.sort((a, b) => sumBy(b, value) - sumBy(a, value))) {
      if (!ranks.includes(this.pack.rankOf(group[0]))) {
        const needed = Math.max(0, this.sets.min - group.length);
        if (group.length < this.fewestNatural || needed > Math.min(spare, this.mostWild)) continue;
        [spare, room] = [spare - needed, room + this.mostWild];
      }
      laid.push(...group);
    }
    return [...laid, ...wilds.sort((a, b) => value(b) - value(a)).slice(0, room)];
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
