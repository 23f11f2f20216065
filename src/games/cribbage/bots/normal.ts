import {
  CLUBS,
  CardSet,
  JACK,
  JOKER,
  KING,
  RANKS,
  cardOf,
  pipsOf,
  rankOf,
  suitOf,
} from '../../../authoring';
import type { Card, Move, Moves, Policy, Rank } from '../../../authoring';
import {
  LIMIT,
  nobOf,
  otherThan,
  pointsOfPlay,
  pointsOfRanks,
  pointsOfShow,
  seriesOf,
} from '../rules';
import type { Seen, Table } from '../rules';

const PACK = CardSet.where((card) => card !== JOKER);

/** One way to divide the six cards. */
export interface Split {
  readonly kept: readonly Card[];
  readonly thrown: readonly [Card, Card];
}

export function splitOf(t: Seen, first: Card, second: Card): Split {
  const kept = [...t.hand].filter((card) => card !== first && card !== second);
  return { kept, thrown: [first, second] };
}

/** The discard of greatest merit, and the first of equals. */
export function bestDiscard(t: Seen, moves: Moves, meritOf: (split: Split) => number): Move {
  const six = [...t.hand];
  const splits = six.flatMap((first, i) =>
    six.slice(i + 1).map((second) => splitOf(t, first, second)),
  );
  const merits = splits.map(meritOf);
  return moves.of('discard', ...splits[merits.indexOf(Math.max(...merits))].thrown);
}

export function unseenBy(t: Seen): CardSet {
  const piles = [t.hand, t.crib[t.seat], t.starter, t.played];
  return piles.reduce((rest, pile) => rest.without(pile.toSet()), PACK);
}

/** What the last of these cards would score if they were played next. Past 31, nothing. */
export function pointsAfter(t: Seen, ...cards: Card[]): number {
  const count = cards.reduce((sum, card) => sum + pipsOf(card), t.vars.count);
  return count > LIMIT ? 0 : pointsOfPlay([...seriesOf(t), ...cards], count);
}

// What a discard is worth, exactly, when every unseen card is as likely as the next.

const SPAN = KING + 1;

/** By the ranks thrown, the points with each three other ranks. Filled as discards come up. */
const cribsByRanks = new Map<number, Uint8Array>();

function forEachThree(visit: (a: Rank, b: Rank, c: Rank) => void): void {
  for (let a = 1; a <= KING; a++)
    for (let b = a; b <= KING; b++) for (let c = b; c <= KING; c++) visit(a, b, c);
}

function cribsWith(thrown: Split['thrown']): Uint8Array {
  const [low, high] = thrown.map(rankOf).sort((a, b) => a - b);
  let cribs = cribsByRanks.get(low * SPAN + high);
  if (cribs === undefined) {
    const points: number[] = [];
    forEachThree((...ranks) =>
      points.push(pointsOfRanks([...thrown, ...ranks.map((rank) => cardOf(rank, CLUBS))])),
    );
    cribsByRanks.set(low * SPAN + high, (cribs = Uint8Array.from(points)));
  }
  return cribs;
}

function waysToDrawThree(cards: number): number {
  return (cards * (cards - 1) * (cards - 2)) / 6;
}

export class Averages {
  readonly starters: readonly Card[];
  /** The chance of each three ranks, for the crib's other two cards and the starter. */
  private readonly chances: number[] = [];

  constructor(private readonly unseen: CardSet) {
    this.starters = [...unseen];
    const left = [0, ...RANKS.map((rank) => unseen.and(CardSet.rank(rank)).size)];
    forEachThree((a, b, c) => {
      const second = a === b ? (left[b] - 1) / 2 : left[b];
      const third = a === c ? (left[c] - 2) / 3 : b === c ? (left[c] - 1) / 2 : left[c];
      this.chances.push((left[a] * second * third) / waysToDrawThree(unseen.size));
    });
  }

  /** The hand's points with each starter. */
  shows({ kept }: Split): number[] {
    return this.starters.map((starter) => pointsOfShow(kept, starter, false));
  }

  hand(split: Split): number {
    return this.shows(split).reduce((sum, points) => sum + points) / this.starters.length;
  }

  crib({ thrown }: Split): number {
    const cribs = cribsWith(thrown);
    const forRanks = this.chances.reduce((sum, chance, i) => sum + chance * cribs[i], 0);
    return forRanks + 5 * this.chanceOfFlush(thrown) + this.chanceOfNob(thrown);
  }

  private chanceOfFlush([one, other]: Split['thrown']): number {
    if (suitOf(one) !== suitOf(other)) return 0;
    const { size } = this.unseen.and(CardSet.suit(suitOf(one)));
    return waysToDrawThree(size) / waysToDrawThree(this.unseen.size);
  }

  private chanceOfNob(thrown: Split['thrown']): number {
    const { starters, unseen } = this;
    const chanceWith = (starter: Card): number => {
      if (thrown.includes(nobOf(starter))) return 1;
      return rankOf(starter) !== JACK && unseen.has(nobOf(starter)) ? 2 / (starters.length - 1) : 0;
    };
    return starters.reduce((sum, starter) => sum + chanceWith(starter), 0) / starters.length;
  }
}

/** Among equals it plays high, to keep low cards for the end of the count. */
const PER_PIP = 0.01;
/** A reply can often be answered in turn, so only this share of it is feared. */
const RISK = 0.6;

/** A club player's idea of what two cards add to a crib. */
function promiseOf([one, other]: Split['thrown']): number {
  const fives = [one, other].filter((card) => rankOf(card) === 5).length;
  const gap = Math.abs(rankOf(one) - rankOf(other));
  const isScoring = gap === 0 || pipsOf(one) + pipsOf(other) === 15;
  return 1.5 * fives + (isScoring ? 1.5 : 0) + (gap === 1 ? 0.7 : 0);
}

function meritOfSplit(t: Seen, starters: readonly Card[], { kept, thrown }: Split): number {
  const total = starters.reduce((sum, starter) => sum + pointsOfShow(kept, starter, false), 0);
  return total / starters.length + (t.seat === t.dealer.seat ? 1 : -1) * promiseOf(thrown);
}

/** Roughly what the reply to a card will score. */
function riskOf(t: Seen, unseen: CardSet, card: Card): number {
  const total = RANKS.reduce(
    (sum, rank) =>
      sum + unseen.and(CardSet.rank(rank)).size * pointsAfter(t, card, cardOf(rank, CLUBS)),
    0,
  );
  return (t.hands[otherThan(t.seat)].size * total) / unseen.size;
}

/** Keeps the hand that averages most, minds whose crib it is, and looks one card ahead. */
export const normal: Policy<Table> = (t, moves) => {
  const unseen = unseenBy(t);
  if (t.phase === 'discarding') {
    const starters = [...unseen];
    return bestDiscard(t, moves, (split) => meritOfSplit(t, starters, split));
  }
  const meritOf = (card: Card): number =>
    pointsAfter(t, card) - RISK * riskOf(t, unseen, card) + PER_PIP * pipsOf(card);
  return moves.of('play', moves.cards('play').best(meritOf));
};
