// What the other player is likely to hold, from what they have played.

import {
  ACE,
  CLUBS,
  CardSet,
  KING,
  RANKS,
  cardOf,
  compareMoves,
  pipsOf,
  rankOf,
} from '../../../authoring';
import type { Card, Move, Rank, Situation, Thinker } from '../../../authoring';
import { LIMIT, cardsPlayedBy, pointsOfPlay, pointsOfShow, seriesOf } from '../rules';
import type { Seen, Table } from '../rules';
import { Averages, bestDiscard, normal, rightCount, shareOfCrib, unseenBy } from './normal';
import type { Split } from './normal';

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
  const rival = t.seatAfter(t.seat);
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
    this.held = [t.hand.size, t.hands[t.seatAfter(t.seat)].size];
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

/** A function of small whole numbers that works each value out once. */
function remembered<Value>(valueOf: (key: number) => Value): (key: number) => Value {
  const values: Value[] = [];
  return (key) => (values[key] ??= valueOf(key));
}

// How deals go between two `normal` players, as test/bench/fit-cribbage.ts prints it.
// `pegging` and `hand` are the chances of 0, 1, 2... points, and `edges` what holding an ace, a
// two... adds to the lead in the play.

function chancesOf(counts: readonly number[]): number[] {
  const total = counts.reduce((sum, count) => sum + count);
  return counts.map((count) => count / total);
}

export const NON_DEALER = {
  pegging: chancesOf([218, 305, 158, 157, 56, 27, 34, 24, 9, 7, 3, 1]),
  hand: chancesOf([
    4, 1, 40, 12, 119, 35, 154, 66, 190, 70, 88, 16, 106, 8, 34, 5, 33, 7, 2, 0, 7, 2, 0, 0, 3,
  ]),
  edges: [0.21, 0.25, 0.39, 0.26, -0.14, -0.2, -0.13, -0.1, -0.12, -0.11, -0.05, -0.11, -0.1],
};

export const DEALER = {
  pegging: chancesOf([0, 200, 173, 212, 160, 108, 58, 38, 19, 14, 8, 4, 2, 1, 0, 1]),
  hand: chancesOf([
    4, 0, 57, 15, 114, 36, 152, 69, 173, 67, 90, 16, 107, 8, 33, 5, 33, 7, 2, 0, 6, 2, 0, 0, 3,
  ]),
  edges: [0.17, 0.13, 0.19, 0.23, 0.29, 0.1, 0.11, -0.11, -0.11, -0.26, -0.33, -0.32, -0.24],
};

const CRIB = chancesOf([
  81, 6, 245, 39, 200, 54, 141, 45, 84, 23, 31, 3, 32, 1, 6, 1, 6, 1, 0, 0, 1,
]);

/** `chances` has the chance of each number of points. */
export function expectedPoints(chances: readonly number[]): number {
  return chances.reduce((sum, chance, points) => sum + chance * points, 0);
}

function peggingEdgeOf(kept: readonly Card[], isDealer: boolean): number {
  const { edges } = isDealer ? DEALER : NON_DEALER;
  return kept.reduce((sum, card) => sum + edges[rankOf(card) - 1], 0);
}

// The chance of pegging out first, if the points that are not yet known come as they usually do.

/** A deal's scoring, in order. The non-dealer's pegging is taken to follow the dealer's. */
const STAGES = [
  { isDealers: true, chances: DEALER.pegging },
  { isDealers: false, chances: NON_DEALER.pegging },
  { isDealers: false, chances: NON_DEALER.hand },
  { isDealers: true, chances: DEALER.hand },
  { isDealers: true, chances: CRIB },
];
const [DEALERS_HAND, THE_CRIB] = [3, 4];

/** A longer race is judged as one of this length with the same lead. */
const LONGEST = 121;
/** What a point is worth in itself, so that it still plays properly when far ahead or behind. */
const POINT = 0.001;

let known: Float32Array | undefined;

/** The dealer's chance from the start of a stage, by the points that each player still needs. */
function dealersChance(stage: number, dealer: number, other: number): number {
  if (other <= 0) return 0;
  if (dealer <= 0) return 1;
  if (stage === STAGES.length) return 1 - dealersChance(0, other, dealer);
  known ??= new Float32Array(STAGES.length * LONGEST ** 2).fill(NaN);
  const key = (stage * LONGEST + dealer - 1) * LONGEST + other - 1;
  if (Number.isNaN(known[key])) {
    const { isDealers, chances } = STAGES[stage];
    known[key] = expected(chances, (points) =>
      dealersChance(
        stage + 1,
        isDealers ? dealer - points : dealer,
        isDealers ? other : other - points,
      ),
    );
  }
  return known[key];
}

function expected(chances: readonly number[], valueOf: (points: number) => number): number {
  let sum = 0;
  for (let points = 0; points < chances.length; points++) {
    if (chances[points] > 0) sum += chances[points] * valueOf(points);
  }
  return sum;
}

/** The dealer's chance after the play, by what the dealer will need after a hand that is known. */
const withKnownHand = remembered((dealer) =>
  remembered((other) =>
    expected(NON_DEALER.hand, (points) => dealersChance(THE_CRIB, dealer, other - points)),
  ),
);

/** Values what is left of this deal for one seat, mostly by its chance of winning the game. */
class Race {
  readonly isDealer: boolean;
  private readonly ownNeed: number;
  private readonly theirNeed: number;

  constructor(t: Seen) {
    const [own, theirs] = [t.seat, t.seatAfter(t.seat)].map(
      (seat) => t.options.target - t.scores[seat],
    );
    const excess = Math.max(0, own - LONGEST, theirs - LONGEST);
    this.isDealer = t.seat === t.dealer.seat;
    this.ownNeed = Math.max(1, own - excess);
    this.theirNeed = Math.max(1, theirs - excess);
  }

  endsWith(won: number, lost: number): boolean {
    return won >= this.ownNeed || lost >= this.theirNeed;
  }

  /** With so many points pegged by each, a hand worth `show`, and a crib so much above the usual. */
  afterPlay(won: number, lost: number, show: number, crib = 0): number {
    const lead = won - lost + show + (this.isDealer ? crib : -crib);
    return this.chance(this.ownNeed - won, this.theirNeed - lost, show, crib) + POINT * lead;
  }

  /** The same before the play, in which this seat pegs `extra` more than is usual. */
  beforePlay(show: number, crib = 0, extra = 0): number {
    const [own, other] = this.isDealer ? [DEALER, NON_DEALER] : [NON_DEALER, DEALER];
    return expected(own.pegging, (won) =>
      expected(other.pegging, (lost) => this.afterPlay(won + extra, lost, show, crib)),
    );
  }

  private chance(own: number, theirs: number, show: number, crib: number): number {
    if (own <= 0 || theirs <= 0) return own < theirs ? 1 : 0;
    if (!this.isDealer) return 1 - dealersChance(DEALERS_HAND, theirs - crib, own - show);
    return withKnownHand(Math.max(0, own - show - crib))(theirs);
  }
}

/** What discards do for the chance of winning. */
export class DiscardRace {
  private readonly race: Race;
  private readonly usual = remembered((show) => this.race.beforePlay(show));
  private readonly perCribPoint = remembered(
    (show) => this.race.beforePlay(show, 1) - this.usual(show),
  );
  private readonly perPeggedPoint = remembered(
    (show) => this.race.beforePlay(show, 0, 1) - this.usual(show),
  );

  constructor(
    t: Seen,
    private readonly averages: Averages,
  ) {
    this.race = new Race(t);
  }

  /** The hand counts starter by starter, and the crib and the play by what a point of each is worth. */
  meritOf(split: Split): number {
    const crib = this.averages.crib(split) - expectedPoints(CRIB);
    const pegged = peggingEdgeOf(split.kept, this.race.isDealer);
    const valueOf = (show: number): number =>
      this.usual(show) + crib * this.perCribPoint(show) + pegged * this.perPeggedPoint(show);
    return this.averages.shows(split).reduce((sum, show) => sum + valueOf(show), 0);
  }

  /** The merit of one more point with this hand, in the show or the play, whichever is more use. */
  perPoint(split: Split): number {
    const valueOf = (show: number): number =>
      Math.max(this.usual(show + 1) - this.usual(show), this.perPeggedPoint(show));
    return this.averages.shows(split).reduce((sum, show) => sum + valueOf(show), 0);
  }
}

function discard({ t, moves }: Situation<Table>): Move {
  const race = new DiscardRace(t, new Averages(unseenBy(t)));
  return bestDiscard(t, moves, (split) => race.meritOf(split));
}

function play(situation: Situation<Table>): Move {
  const { t, moves } = situation;
  const race = new Race(t);
  const show = pointsOfShow([...t.hand, ...cardsPlayedBy(t, t.seat)], t.starter.top, false);
  const values = remembered((won) => remembered((lost) => race.afterPlay(won, lost, show)));
  const search = new PeggingSearch(t, holdingsOf(situation), {
    valueOf: (won, lost) => values(won)(lost),
    endsWith: (won, lost) => race.endsWith(won, lost),
  });
  return moves.of(
    'play',
    moves.cards('play').best((card) => search.valueOfPlaying(card)),
  );
}

// The race and the search above are between two. With more, it plays for points.

function discardForPoints({ t, moves }: Situation<Table>): Move {
  const averages = new Averages(unseenBy(t));
  const meritOf = (split: Split): number =>
    averages.hand(split) + shareOfCrib(t) * averages.crib(split);
  return bestDiscard(t, moves, meritOf);
}

const onGuessedDeals = compareMoves<Table>({ policy: normal, budget: 600 });

/** Of two, it plays for the game, so it takes risks when behind and none when ahead. */
export const hard: Thinker<Table> = {
  think(situation) {
    const { t, moves } = situation;
    if (t.phase === 'showing') return rightCount(t, moves);
    if (t.phase === 'discarding') return (t.seats === 2 ? discard : discardForPoints)(situation);
    return t.seats === 2 ? play(situation) : onGuessedDeals.think(situation);
  },
};
