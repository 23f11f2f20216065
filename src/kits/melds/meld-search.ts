import { lowestBit } from '../../cards/bits';
import { CLUBS, DIAMONDS, HEARTS, KING, SPADES, SUITS, pipsOf } from '../../cards/card';
import type { Suit } from '../../cards/card';

// Cards are two words, as in `CardSet`: each holds two suits, as sixteen bits of ranks apiece.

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

export function pipsIn(low: number, high: number): number {
  return PIPS[low & ONE_SUIT] + PIPS[low >> 16] + PIPS[high & ONE_SUIT] + PIPS[high >> 16];
}

/** The cards of a word that are part of three or more in a row. */
export function inRuns(word: number): number {
  const starts = word & (word >> 1) & (word >> 2);
  return starts | (starts << 1) | (starts << 2);
}

/** The ranks that are present in any suit. */
export function ranksOf(low: number, high: number): number {
  return (low | high | ((low | high) >> 16)) & ONE_SUIT;
}

/** The ranks that are present in three suits or four. */
function ranksOfSets(low: number, high: number): number {
  const twice = low & high;
  const once = low | high;
  return ((twice & (once >> 16)) | ((twice >> 16) & once)) & ONE_SUIT;
}

/**
 * Lists the ways to meld a hand. Once the sets are chosen, the best runs are simply all that the
 * other cards make. So a way is a choice of sets, and there is a choice to make only where a set
 * and a run want the same card: most hands have one way. It is reused, and allocates nothing.
 */
export class MeldSearch {
  low = 0;
  high = 0;
  ways = 0;
  /** By way, the cards that go into sets. */
  readonly setsLow = [0];
  readonly setsHigh = [0];
  /** Another player's runs. They count as held, so that a lay-off is just a longer run. */
  theirRunsLow = 0;
  theirRunsHigh = 0;
  /** The ranks of another player's sets, in both suits of a word. Such a card costs nothing. */
  private theirSets = 0;

  hold(cards: Holding): this {
    if (cards?.ranksIn === undefined) throw new TypeError(NOT_A_HOLDING);
    this.low = cards.ranksIn(CLUBS) | (cards.ranksIn(DIAMONDS) << 16);
    this.high = cards.ranksIn(HEARTS) | (cards.ranksIn(SPADES) << 16);
    this.theirRunsLow = this.theirRunsHigh = this.theirSets = 0;
    return this;
  }

  /** Allows lay-offs on the melds of one of another search's ways. */
  against(other: MeldSearch, way: number): this {
    this.theirRunsLow = inRuns(other.low & ~other.setsLow[way]);
    this.theirRunsHigh = inRuns(other.high & ~other.setsHigh[way]);
    this.theirSets = ranksOf(other.setsLow[way], other.setsHigh[way]) * BOTH_SUITS;
    return this;
  }

  listWays(): this {
    const { low, high } = this;
    const sets = ranksOfSets(low, high);
    const runs = ranksOf(inRuns(low | this.theirRunsLow), inRuns(high | this.theirRunsHigh));
    const undisputed = (sets & ~runs) * BOTH_SUITS;
    this.setsLow[0] = low & undisputed;
    this.setsHigh[0] = high & undisputed;
    this.ways = 1;
    for (let disputed = sets & runs; disputed !== 0; disputed &= disputed - 1) {
      this.branchOn(lowestBit(disputed));
    }
    return this;
  }

  /** The cards that a way leaves as deadwood. */
  looseLow(way: number): number {
    return this.loose(this.low & ~this.setsLow[way], this.theirRunsLow);
  }

  looseHigh(way: number): number {
    return this.loose(this.high & ~this.setsHigh[way], this.theirRunsHigh);
  }

  deadwood(way: number): number {
    return pipsIn(this.looseLow(way), this.looseHigh(way));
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
    this.addSet(ways, this.low & everySuit, this.high & everySuit);
    if ((this.low & this.high & everySuit) !== everySuit) return;
    for (const spare of SUITS) {
      const oneSuit = 1 << (rank + (spare & 1 ? 0 : 16));
      if (spare < HEARTS) this.addSet(ways, oneSuit, everySuit);
      else this.addSet(ways, everySuit, oneSuit);
    }
  }

  private addSet(toWays: number, low: number, high: number): void {
    if (this.ways > MOST_WAYS) throw new RangeError('That is too many cards to sort into melds.');
    for (let way = 0; way < toWays; way++, this.ways++) {
      this.setsLow[this.ways] = this.setsLow[way] | low;
      this.setsHigh[this.ways] = this.setsHigh[way] | high;
    }
  }
}
