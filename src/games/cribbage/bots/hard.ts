import { rankOf } from '../../../authoring';
import type { Card, Move, Situation, Thinker } from '../../../authoring';
import { cardsPlayedBy, otherThan, pointsOfShow } from '../rules';
import type { Seen, Table } from '../rules';
import { Averages, bestDiscard, unseenBy } from './normal';
import { PeggingSearch, holdingsOf } from './pegging';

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
    const [own, theirs] = [t.seat, otherThan(t.seat)].map(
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

/** The hand counts starter by starter, and the crib and the play by what a point of each is worth. */
function discard({ t, moves }: Situation<Table>): Move {
  const [race, averages] = [new Race(t), new Averages(unseenBy(t))];
  const usual = remembered((show) => race.beforePlay(show));
  const perCribPoint = remembered((show) => race.beforePlay(show, 1) - usual(show));
  const perPeggedPoint = remembered((show) => race.beforePlay(show, 0, 1) - usual(show));
  return bestDiscard(t, moves, (split) => {
    const crib = averages.crib(split) - expectedPoints(CRIB);
    const pegged = peggingEdgeOf(split.kept, race.isDealer);
    const valueOf = (show: number): number =>
      usual(show) + crib * perCribPoint(show) + pegged * perPeggedPoint(show);
    return averages.shows(split).reduce((sum, show) => sum + valueOf(show), 0);
  });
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

/** Plays for the game rather than for points, so it takes risks when behind and none when ahead. */
export const hard: Thinker<Table> = {
  think: (situation) => (situation.t.phase === 'discarding' ? discard : play)(situation),
};
