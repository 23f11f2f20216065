// What a discard is worth, exactly, when every unseen card is as likely as the next.

import { CLUBS, CardSet, JACK, KING, RANKS, cardOf, rankOf, suitOf } from '../../../authoring';
import type { Card, Rank } from '../../../authoring';
import { nobOf, pointsOfRanks, pointsOfShow } from '../scoring';
import type { Split } from './heuristics';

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
