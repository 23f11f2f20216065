// What the other player is likely to hold, from what they have played.

import { ACE, CLUBS, CardSet, KING, RANKS, cardOf, pipsOf, rankOf } from '../../../authoring';
import type { Card, Rank, Situation } from '../../../authoring';
import { LIMIT, cardsPlayedBy, otherThan, pointsOfPlay, seriesOf } from '../rules';
import type { Seen, Table } from '../rules';

/** How much likelier a card is to have been kept: for itself, and for each that it goes with. */
const KEPT = { five: 1.4, pair: 1.8, neighbour: 1.5, fifteen: 1.5 };
/** How often a player holds back a card that would have scored more. */
const HELD_BACK = 0.15;

function affinityOf(card: Card, other: Card): number {
  const gap = Math.abs(rankOf(card) - rankOf(other));
  const forRank = gap === 0 ? KEPT.pair : gap === 1 ? KEPT.neighbour : 1;
  return forRank * (pipsOf(card) + pipsOf(other) === 15 ? KEPT.fifteen : 1);
}

/** Whether this card would ever have scored more than the one that the seat played instead. */
function wasPassedOver(t: Seen, card: Card): boolean {
  let [series, count]: [Card[], number] = [[], 0];
  return [...t.played].some((played, i) => {
    if (count + pipsOf(played) > LIMIT) [series, count] = [[], 0];
    const pointsOf = (each: Card): number =>
      count + pipsOf(each) > LIMIT ? 0 : pointsOfPlay([...series, each], count + pipsOf(each));
    const isBetter = t.vars.playedBy[i] !== t.seat && pointsOf(card) > pointsOf(played);
    [series, count] = [[...series, played], count + pipsOf(played)];
    return isBetter;
  });
}

/** By rank: how many cards of it they may hold, and how likely each of those is. */
interface Holdings {
  readonly copies: number[];
  readonly weights: readonly number[];
}

export function holdingsOf({ t, mayHold }: Situation<Table>): Holdings {
  const rival = otherThan(t.seat);
  const [possible, shown] = [mayHold(rival), cardsPlayedBy(t, rival)];
  const weightOf = (card: Card): number => {
    const alone = rankOf(card) === 5 ? KEPT.five : 1;
    const kept = shown.reduce((odds, other) => odds * affinityOf(card, other), alone);
    return wasPassedOver(t, card) ? HELD_BACK * kept : kept;
  };
  return {
    copies: [0, ...RANKS.map((rank) => possible.and(CardSet.rank(rank)).size)],
    weights: [0, ...RANKS.map((rank) => weightOf(cardOf(rank, CLUBS)))],
  };
}

// Looks ahead through the play. It never guesses at a whole hand: each reply has a chance, and the
// reply that comes rules out the cards that would have been better. For speed, cards are made and
// taken back on one position, and a set of ranks is a bit for each.

/** How many of their cards the play is followed through. */
const REPLIES = 2;
const EVERY_RANK = (2 << KING) - 2;
const [US, THEM] = [0, 1];

/** `won` and `lost` are the points that each player pegs from here on. */
interface Goal {
  valueOf(won: number, lost: number): number;
  endsWith(won: number, lost: number): boolean;
}

function has(ranks: number, rank: Rank): boolean {
  return (ranks & (1 << rank)) !== 0;
}

export class PeggingSearch {
  private series: Card[];
  private count: number;
  /** By rank, how many cards this seat holds. */
  private readonly own = new Array<number>(KING + 1).fill(0);
  /** By player, this seat first: cards in hand, and points pegged. */
  private readonly held: number[];
  private readonly pegged = [0, 0];
  private readonly horizon: number;

  constructor(
    t: Seen,
    private readonly theirs: Holdings,
    private readonly goal: Goal,
  ) {
    this.series = seriesOf(t);
    this.count = t.vars.count;
    for (const card of t.hand) this.own[rankOf(card)]++;
    this.held = [t.hand.size, t.hands[otherThan(t.seat)].size];
    this.horizon = this.held[THEM] - REPLIES;
  }

  valueOfPlaying(card: Card): number {
    return this.play(US, rankOf(card), EVERY_RANK);
  }

  /** `possible` is the ranks that they may still hold. */
  private play(player: number, rank: Rank, possible: number): number {
    const card = cardOf(rank, CLUBS);
    const copies = player === US ? this.own : this.theirs.copies;
    this.series.push(card);
    this.count += pipsOf(card);
    copies[rank]--;
    this.held[player]--;
    const value = this.peg(player, pointsOfPlay(this.series, this.count), possible);
    this.held[player]++;
    copies[rank]++;
    this.count -= pipsOf(card);
    this.series.pop();
    return value;
  }

  /** Scores for the player of the last card, and goes on from there. */
  private peg(last: number, points: number, possible: number): number {
    const { pegged, goal } = this;
    pegged[last] += points;
    const isOver =
      goal.endsWith(pegged[US], pegged[THEM]) || this.count + this.held[US] + this.held[THEM] === 0;
    const value = isOver ? this.standing() : this.turnAfter(last, possible);
    pegged[last] -= points;
    return value;
  }

  private standing(): number {
    return this.goal.valueOf(this.pegged[US], this.pegged[THEM]);
  }

  private turnAfter(last: number, possible: number): number {
    const value = last === THEM ? this.ownTurn(possible) : -Infinity;
    return value > -Infinity ? value : this.theirTurn(last, possible);
  }

  /** `-Infinity` if no card fits. */
  private ownTurn(possible: number): number {
    let best = -Infinity;
    for (let rank = ACE; rank <= KING && this.fits(rank); rank++) {
      if (this.own[rank] > 0) best = Math.max(best, this.play(US, rank, possible));
    }
    return best;
  }

  private fits(rank: Rank): boolean {
    return this.count + pipsOf(cardOf(rank, CLUBS)) <= LIMIT;
  }

  /** They play a card that they like best, so each reply needs them to hold nothing better. */
  private theirTurn(last: number, possible: number): number {
    if (this.held[THEM] === 0 || this.count === LIMIT) return this.go(last, possible);
    if (this.isAtHorizon()) return this.standing();
    const byAppeal = this.ranksByAppeal(possible);
    let [value, chance, left] = [0, 1, possible];
    for (let appeal = byAppeal.length - 1; appeal >= 0 && chance > 0; appeal--) {
      const equals = byAppeal[appeal];
      if (equals === undefined) continue;
      const chanceOfWorse = this.chanceOfOnly(left & ~equals, possible);
      value += (chance - chanceOfWorse) * this.replyFrom(equals, left);
      chance = chanceOfWorse;
      left &= ~equals;
    }
    return chance > 0 ? value + chance * this.go(last, left) : value;
  }

  /** It looks one card further when the count is about to end. */
  private isAtHorizon(): boolean {
    return this.held[THEM] <= this.horizon - (this.fits(KING) ? 0 : 1);
  }

  /** They like a card for its points, and then for not leaving 5 or 21. */
  private ranksByAppeal(possible: number): number[] {
    const byAppeal: number[] = [];
    for (let rank = ACE; rank <= KING && this.fits(rank); rank++) {
      if (!has(possible, rank) || this.theirs.copies[rank] === 0) continue;
      const card = cardOf(rank, CLUBS);
      const count = this.count + pipsOf(card);
      this.series.push(card);
      byAppeal[2 * pointsOfPlay(this.series, count) + Number(count !== 5 && count !== 21)] |=
        1 << rank;
      this.series.pop();
    }
    return byAppeal;
  }

  private replyFrom(equals: number, possible: number): number {
    const { copies, weights } = this.theirs;
    let total = 0;
    for (let rank = ACE; rank <= KING; rank++) {
      if (has(equals, rank))
        total += copies[rank] * weights[rank] * this.play(THEM, rank, possible);
    }
    return total / this.weightOf(equals);
  }

  /** The chance that their cards, which are among the `possible` ranks, are all among `some`. */
  private chanceOfOnly(some: number, possible: number): number {
    if (this.cardsOf(some) < this.held[THEM]) return 0;
    const cards = this.cardsOf(possible);
    const among = (cards * this.weightOf(some)) / this.weightOf(possible);
    let chance = 1;
    for (let drawn = 0; drawn < this.held[THEM]; drawn++)
      chance *= Math.max(0, among - drawn) / (cards - drawn);
    return chance;
  }

  private cardsOf(ranks: number): number {
    return this.theirs.copies.reduce(
      (sum, copies, rank) => (has(ranks, rank) ? sum + copies : sum),
      0,
    );
  }

  private weightOf(ranks: number): number {
    const { copies, weights } = this.theirs;
    return weights.reduce(
      (sum, weight, rank) => (has(ranks, rank) ? sum + copies[rank] * weight : sum),
      0,
    );
  }

  /** They cannot play, so this seat plays on or the count ends. */
  private go(last: number, possible: number): number {
    const goingOn = this.ownTurn(possible);
    if (goingOn > -Infinity) return goingOn;
    const { series, count } = this;
    this.series = [];
    this.count = 0;
    const value = this.peg(last, count === LIMIT ? 0 : 1, possible);
    this.series = series;
    this.count = count;
    return value;
  }
}
