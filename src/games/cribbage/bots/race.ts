// The chance of pegging out first, if the points that are not yet known come as they usually do.

import { otherThan } from '../table';
import type { Seen } from '../table';
import { remembered } from './remembered';
import { CRIB, DEALER, NON_DEALER } from './usual-points';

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
export class Race {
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
