import { lowestBit } from '../cards/bits';
import {
  CLUBS,
  DIAMONDS,
  HEARTS,
  KING,
  NO_CARD,
  RANKS,
  SPADES,
  SUITS,
  pipsOf,
  rankOf,
  suitOf,
} from '../cards/card';
import type { Card, Suit } from '../cards/card';
import { CardSet } from '../cards/card-set';
import { sortCards } from '../cards/pack';

// A hand is two words, of sixteen bits of ranks for each suit: the minor suits, clubs and diamonds,
// and the major ones.

/** A pile or a `CardSet`. */
export interface Holding {
  ranksIn(suit: Suit): number;
}

const NOT_A_HOLDING =
  'Melds are found in a pile or a CardSet. For a list, use CardSet.of(...cards).';

const ONE_SUIT = 0xffff;
const BOTH_SUITS = 0x10001;
/** No hand of 30 cards or fewer has so many. */
const MOST_WAYS = 1e6;

/** By a suit's ranks, the sum of their pips. */
const PIPS = new Uint8Array(2 << KING);
for (let rank = 1; rank <= KING; rank++) {
  const pips = pipsOf(rank);
  for (let lower = 0; lower < 1 << rank; lower += 2) PIPS[(1 << rank) | lower] = PIPS[lower] + pips;
}

function setOf(minors: number, majors: number): CardSet {
  return CardSet.ofRanks(minors & ONE_SUIT, minors >> 16, majors & ONE_SUIT, majors >> 16);
}

function pipsIn(minors: number, majors: number): number {
  return (
    PIPS[minors & ONE_SUIT] + PIPS[minors >> 16] + PIPS[majors & ONE_SUIT] + PIPS[majors >> 16]
  );
}

/** The cards of a word that are part of three or more in a row. */
function inRuns(word: number): number {
  const starts = word & (word >> 1) & (word >> 2);
  return starts | (starts << 1) | (starts << 2);
}

/** The ranks that are present in any suit. */
function ranksOf(minors: number, majors: number): number {
  return (minors | majors | ((minors | majors) >> 16)) & ONE_SUIT;
}

/** The ranks that are present in three suits or four. */
function ranksOfSets(minors: number, majors: number): number {
  const twice = minors & majors;
  const once = minors | majors;
  return ((twice & (once >> 16)) | ((twice >> 16) & once)) & ONE_SUIT;
}

/**
 * Lists the ways to meld a hand. Once the sets are chosen, the best runs are simply all that the
 * other cards make. So a way is a choice of sets, and there is a choice to make only where a set
 * and a run want the same card: most hands have one way. It is reused, and allocates nothing.
 */
class MeldSearch {
  minors = 0;
  majors = 0;
  ways = 0;
  /** By way, the cards that go into sets. */
  readonly setsInMinors = [0];
  readonly setsInMajors = [0];
  /** Another player's runs. They count as held, so that a lay-off is just a longer run. */
  theirRunsInMinors = 0;
  theirRunsInMajors = 0;
  /** The ranks of another player's sets, in both suits of a word. Such a card costs nothing. */
  private theirSets = 0;

  hold(cards: Holding): this {
    if (cards?.ranksIn === undefined) throw new TypeError(NOT_A_HOLDING);
    this.minors = cards.ranksIn(CLUBS) | (cards.ranksIn(DIAMONDS) << 16);
    this.majors = cards.ranksIn(HEARTS) | (cards.ranksIn(SPADES) << 16);
    this.theirRunsInMinors = this.theirRunsInMajors = this.theirSets = 0;
    return this;
  }

  drop(card: Card): this {
    const bit = 1 << (rankOf(card) + 16 * (suitOf(card) & 1));
    if (suitOf(card) < HEARTS) this.minors &= ~bit;
    else this.majors &= ~bit;
    return this;
  }

  /** Allows lay-offs on the melds of one of another search's ways. */
  against(other: MeldSearch, way: number): this {
    this.theirRunsInMinors = inRuns(other.minors & ~other.setsInMinors[way]);
    this.theirRunsInMajors = inRuns(other.majors & ~other.setsInMajors[way]);
    this.theirSets = ranksOf(other.setsInMinors[way], other.setsInMajors[way]) * BOTH_SUITS;
    return this;
  }

  listWays(): this {
    const { minors, majors } = this;
    const sets = ranksOfSets(minors, majors);
    const runs = ranksOf(
      inRuns(minors | this.theirRunsInMinors),
      inRuns(majors | this.theirRunsInMajors),
    );
    const undisputed = (sets & ~runs) * BOTH_SUITS;
    this.setsInMinors[0] = minors & undisputed;
    this.setsInMajors[0] = majors & undisputed;
    this.ways = 1;
    for (let disputed = sets & runs; disputed !== 0; disputed &= disputed - 1) {
      this.branchOn(lowestBit(disputed));
    }
    return this;
  }

  /** The cards that a way leaves as deadwood. */
  looseInMinors(way: number): number {
    return this.loose(this.minors & ~this.setsInMinors[way], this.theirRunsInMinors);
  }

  looseInMajors(way: number): number {
    return this.loose(this.majors & ~this.setsInMajors[way], this.theirRunsInMajors);
  }

  deadwood(way: number): number {
    return pipsIn(this.looseInMinors(way), this.looseInMajors(way));
  }

  /** The first of the ways that leave least deadwood. */
  bestWay(): number {
    let best = 0;
    for (let way = 1; way < this.ways; way++) {
      if (this.deadwood(way) < this.deadwood(best)) best = way;
    }
    return best;
  }

  leastDeadwood(): number {
    let least = this.deadwood(0);
    for (let way = 1; way < this.ways; way++) least = Math.min(least, this.deadwood(way));
    return least;
  }

  private loose(word: number, theirRuns: number): number {
    return word & ~inRuns(word | theirRuns) & ~this.theirSets;
  }

  /** Each way so far may also meld this rank: all its cards, or any three of four. */
  private branchOn(rank: number): void {
    const { ways } = this;
    const everySuit = BOTH_SUITS << rank;
    this.addSet(ways, this.minors & everySuit, this.majors & everySuit);
    if ((this.minors & this.majors & everySuit) !== everySuit) return;
    for (const spare of SUITS) {
      const oneSuit = 1 << (rank + (spare & 1 ? 0 : 16));
      if (spare < HEARTS) this.addSet(ways, oneSuit, everySuit);
      else this.addSet(ways, everySuit, oneSuit);
    }
  }

  private addSet(toWays: number, minors: number, majors: number): void {
    if (this.ways > MOST_WAYS) throw new RangeError('That is too many cards to sort into melds.');
    for (let way = 0; way < toWays; way++, this.ways++) {
      this.setsInMinors[this.ways] = this.setsInMinors[way] | minors;
      this.setsInMajors[this.ways] = this.setsInMajors[way] | majors;
    }
  }
}

// Melds for rummy games with one pack and no jokers. A meld is three or four of a rank, or three or
// more in suit sequence, aces low. Deadwood is the pips of the cards that are in no meld.

/** A hand laid out. */
export interface Melding {
  /** The runs, then the sets. */
  readonly melds: Card[][];
  /** The cards added to the knocker's melds, in an order in which they can be laid. */
  readonly laidOff: Card[];
  /** The rest, from low to high. */
  readonly unmelded: Card[];
  readonly deadwood: number;
}

type FourSuits = Parameters<typeof CardSet.ofRanks>;

const mine = new MeldSearch();
const theirs = new MeldSearch();

/** The least deadwood that these cards can have, perhaps `without` one of them. */
export function deadwoodOf(cards: Holding, without: Card = NO_CARD): number {
  return mine.hold(cards).drop(without).listWays().leastDeadwood();
}

/** The least deadwood that a hand of eleven can have once it has discarded. */
export function deadwoodAfterDiscard(cards: Holding): number {
  mine.hold(cards).listWays();
  let least = pipsIn(mine.minors, mine.majors);
  for (let way = 0; way < mine.ways; way++) {
    const minors = mine.looseInMinors(way);
    const majors = mine.looseInMajors(way);
    // If all eleven meld, one meld is long enough to spare a card.
    const highestRank = 31 - Math.clz32(ranksOf(minors, majors) | 1);
    least = Math.min(least, pipsIn(minors, majors) - pipsOf(highestRank));
  }
  return least;
}

/** The least deadwood that a defender can have, with lay-offs: see `showdownOf`. */
export function deadwoodAfterLayOffs(knocker: Holding, defender: Holding): number {
  return defend(defender, safestWay(knocker, defender)).leastDeadwood();
}

/** The cards that the best melds leave over. Much quicker than `meldingOf`. */
export function unmeldedOf(cards: Holding): CardSet {
  const way = mine.hold(cards).listWays().bestWay();
  return setOf(mine.looseInMinors(way), mine.looseInMajors(way));
}

/** The melds that leave least deadwood. */
export function meldingOf(cards: Holding): Melding {
  return layOut(mine, mine.hold(cards).listWays().bestWay());
}

/**
 * Both hands after a knock. The knocker shows least deadwood, in the melds that give least away.
 * The defender gets the best of melds and lay-offs together, chains of lay-offs included.
 */
export function showdownOf(knocker: Holding, defender: Holding): [Melding, Melding] {
  const way = safestWay(knocker, defender);
  return [layOut(theirs, way), layOut(mine, defend(defender, way).bestWay())];
}

/** Leaves the knocker's cards in `theirs`, for `defend`. */
function safestWay(knocker: Holding, defender: Holding): number {
  const first = theirs.hold(knocker).listWays().bestWay();
  let safest = first;
  for (let way = first + 1; way < theirs.ways; way++) {
    if (theirs.deadwood(way) > theirs.deadwood(first)) continue;
    const left = defend(defender, way).leastDeadwood();
    if (left > defend(defender, safest).leastDeadwood()) safest = way;
  }
  return safest;
}

function defend(defender: Holding, knockersWay: number): MeldSearch {
  return mine.hold(defender).against(theirs, knockersWay).listWays();
}

function layOut(search: MeldSearch, way: number): Melding {
  const sets = setOf(search.setsInMinors[way], search.setsInMajors[way]);
  const rest = setOf(search.minors, search.majors).without(sets);
  const runs = CardSet.ofRanks(...(SUITS.map((suit) => inRuns(rest.ranksIn(suit))) as FourSuits));
  const loose = setOf(search.looseInMinors(way), search.looseInMajors(way));
  const theirRuns = setOf(search.theirRunsInMinors, search.theirRunsInMajors);
  return {
    melds: [...splitRuns(runs), ...splitSets(sets)],
    laidOff: nearestFirst(rest.without(runs).without(loose), theirRuns),
    unmelded: sortCards(loose, { by: 'rank' }),
    deadwood: search.deadwood(way),
  };
}

function splitRuns(cards: CardSet): Card[][] {
  const runs: Card[][] = [];
  for (const card of cards) {
    if (!cards.has(card - 1)) runs.push([]);
    runs[runs.length - 1].push(card);
  }
  return runs;
}

function splitSets(cards: CardSet): Card[][] {
  const all = [...cards];
  const byRank = RANKS.map((rank) => all.filter((card) => rankOf(card) === rank));
  return byRank.filter((set) => set.length > 0);
}

/** A card that extends a run comes before the one that extends it further. */
function nearestFirst(cards: CardSet, runs: CardSet): Card[] {
  const isFurther = (card: Card): number => Number(!runs.has(card - 1) && !runs.has(card + 1));
  return [...cards].sort((a, b) => isFurther(a) - isFurther(b));
}
