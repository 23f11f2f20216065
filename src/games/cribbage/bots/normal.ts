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
  sameTeam,
  suitOf,
} from '../../../authoring';
import type { Card, Move, Moves, Policy, Rank } from '../../../authoring';
import {
  LIMIT,
  discardsAt,
  nobOf,
  pointsOfPlay,
  pointsOfRanks,
  pointsOfShow,
  seriesOf,
  showAt,
  worthOf,
} from '../rules';
import type { Seen, Table } from '../rules';

const PACK = CardSet.where((card) => card !== JOKER);

/** One way to divide the cards that were dealt. */
export interface Split {
  readonly kept: readonly Card[];
  readonly thrown: readonly Card[];
}

function splitOf(t: Seen, thrown: readonly Card[]): Split {
  return { kept: [...t.hand].filter((card) => !thrown.includes(card)), thrown };
}

export function splitBy(t: Seen, moves: Moves, discard: Move): Split {
  const length = discardsAt(t.seats);
  return splitOf(
    t,
    Array.from({ length }, (_, i) => moves.argumentOf(discard, i)),
  );
}

/** The discard of greatest merit, and the first of equals. */
export function bestDiscard(t: Seen, moves: Moves, meritOf: (split: Split) => number): Move {
  const dealt = [...t.hand];
  const ways = dealt.flatMap((first, i) =>
    discardsAt(t.seats) === 1 ? [[first]] : dealt.slice(i + 1).map((second) => [first, second]),
  );
  const merits = ways.map((thrown) => meritOf(splitOf(t, thrown)));
  return moves.of('discard', ...ways[merits.indexOf(Math.max(...merits))]);
}

/** What a point in the crib is worth to this seat. Of two opponents, each matters half as much. */
export function shareOfCrib(t: Seen): number {
  if (sameTeam(t, t.seat, t.dealer.seat)) return 1;
  return t.seats === 3 ? -0.5 : -1;
}

export function rightCount(t: Seen, moves: Moves): Move {
  return moves.of('count', worthOf(t, showAt(t, t.vars.shown)));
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
  /** By card: the averages once that is known to be in the crib too. */
  private readonly shorter: Averages[] = [];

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
    if (thrown.length === 2) return this.cribWithTwo(thrown);
    const withSecond = (card: Card): number => this.without(card).cribWithTwo([...thrown, card]);
    return this.starters.reduce((sum, card) => sum + withSecond(card), 0) / this.starters.length;
  }

  private without(card: Card): Averages {
    return (this.shorter[card] ??= new Averages(this.unseen.without(CardSet.of(card))));
  }

  private cribWithTwo(thrown: Split['thrown']): number {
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

/**
 * A reply can often be answered in turn, so only the share `risk` of it is feared. Among near equals it
 * plays high, by `perPip`, to keep low cards for the end of the count.
 */
const TWO_SIDES = { risk: 0.6, perPip: 0.01 };
/** A reply helps only one opponent of two, and there are more counts to end. */
const THREE_SIDES = { risk: 0.3, perPip: 0.05 };

/** A club player's idea of what a discard adds to a crib. */
function promiseOf(thrown: Split['thrown']): number {
  const [one, other] = thrown;
  const fives = thrown.filter((card) => rankOf(card) === 5).length;
  if (other === undefined) return 1.5 * fives;
  const gap = Math.abs(rankOf(one) - rankOf(other));
  const isScoring = gap === 0 || pipsOf(one) + pipsOf(other) === 15;
  return 1.5 * fives + (isScoring ? 1.5 : 0) + (gap === 1 ? 0.7 : 0);
}

function meritOfSplit(t: Seen, starters: readonly Card[], { kept, thrown }: Split): number {
  const total = starters.reduce((sum, starter) => sum + pointsOfShow(kept, starter, false), 0);
  return total / starters.length + shareOfCrib(t) * promiseOf(thrown);
}

/** Roughly what the reply to a card will score. */
function riskOf(t: Seen, unseen: CardSet, card: Card): number {
  const total = RANKS.reduce(
    (sum, rank) =>
      sum + unseen.and(CardSet.rank(rank)).size * pointsAfter(t, card, cardOf(rank, CLUBS)),
    0,
  );
  return (t.hands[t.seatAfter(t.seat)].size * total) / unseen.size;
}

/** Keeps the hand that averages most, minds whose crib it is, and looks one card ahead. */
export const normal: Policy<Table> = (t, moves) => {
  if (t.phase === 'showing') return rightCount(t, moves);
  const unseen = unseenBy(t);
  if (t.phase === 'discarding') {
    const starters = [...unseen];
    return bestDiscard(t, moves, (split) => meritOfSplit(t, starters, split));
  }
  const { risk, perPip } = t.seats === 3 ? THREE_SIDES : TWO_SIDES;
  const meritOf = (card: Card): number =>
    pointsAfter(t, card) - risk * riskOf(t, unseen, card) + perPip * pipsOf(card);
  return moves.of('play', moves.cards('play').best(meritOf));
};
