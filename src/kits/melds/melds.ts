// Melds for rummy games with one pack and no jokers. A meld is three or four of a rank, or three or
// more in suit sequence, aces low. Deadwood is the pips of the cards that are in no meld.

import { NO_CARD, RANKS, SUITS, pipsOf, rankOf } from '../../cards/card';
import type { Card } from '../../cards/card';
import { CardSet } from '../../cards/card-set';
import { sortCards } from '../../cards/hand';
import { MeldSearch, inRuns, pipsIn, ranksOf, setOf } from './meld-search';
import type { Holding } from './meld-search';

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
