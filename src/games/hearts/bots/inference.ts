import { highRankOf } from '../../../authoring';
import type { Card, Random, Seat, Situation } from '../../../authoring';
import type { Table } from '../table';
import { ODDS, evidenceIn, highLeads } from './evidence';
import type { Evidence } from './evidence';
import { NOBODY, Position } from './position';
import { cautiousRating } from './ratings';

/** Exchanges tried for each hidden card: enough to forget the even deal that they start from. */
const EXCHANGES_PER_CARD = 4;
/** How much likelier each rank higher is to be held by a player who is shooting the moon. */
const SHOOTERS_STRENGTH = 1.2;

/** By seat and card, how likely the card is to be there rather than elsewhere. */
type Odds = Float64Array[];

/** Guesses the others' hands, and whether one is shooting the moon, from how they have played. */
export class HandSampler {
  /** Who is playing for the moon in the latest guess, if anyone. */
  shooter = NOBODY;
  private readonly random: Random;
  private readonly others: Seat[];
  private readonly odds: Odds;
  private readonly oddsIfShooting: Odds;
  private readonly suspect: Seat;
  /** The share of guesses in which the suspect is shooting the moon. */
  private readonly suspicion: number;

  constructor(private readonly situation: Situation<Table>) {
    const { t, movesThisRound, random } = situation;
    const plays = movesThisRound().filter(({ command }) => command === 'play');
    const evidence = evidenceIn(plays);
    const { soleTaker, threat } = new Position().read(t);
    const signs = 0.1 * highLeads(plays, soleTaker) + 0.2 * threat;
    this.random = random;
    this.others = [1, 2, 3].map((places) => t.seatAfter(t.seat, places));
    this.suspect = soleTaker;
    this.suspicion = threat > 0 ? Math.min(0.6, signs) : 0;
    this.odds = t.hands.map((_, seat) => this.oddsFrom(evidence, seat));
    this.oddsIfShooting = this.odds.map((odds, seat) => (seat === soleTaker ? strong(odds) : odds));
  }

  /** Rearranges the hidden cards of a guess to agree with the play so far. */
  redeal(t: Table): void {
    if (t.phase === 'passing') return passSensibly(t);
    this.shooter = this.random.fraction() < this.suspicion ? this.suspect : NOBODY;
    const odds = this.shooter === NOBODY ? this.odds : this.oddsIfShooting;
    for (let lap = EXCHANGES_PER_CARD * t.hand.size; lap > 0; lap--) {
      for (let i = 0; i < 3; i++) this.exchange(t, odds, this.others[i], this.others[(i + 1) % 3]);
    }
  }

  /** One step of the Metropolis method, which leaves each deal as likely as its odds. */
  private exchange({ hands }: Table, odds: Odds, a: Seat, b: Seat): void {
    if (hands[a].size === 0 || hands[b].size === 0) return;
    const x = hands[a].at(this.random.below(hands[a].size));
    const y = hands[b].at(this.random.below(hands[b].size));
    if (this.random.fraction() * odds[a][x] * odds[b][y] >= odds[a][y] * odds[b][x]) return;
    hands[a].move(x, hands[b]);
    hands[b].move(y, hands[a]);
  }

  private oddsFrom(evidence: readonly Evidence[], holder: Seat): Float64Array {
    const odds = new Float64Array(64);
    for (const card of this.situation.mayHold(holder)) odds[card] = 1;
    for (const { seat, kind, cards } of evidence) {
      if (seat === holder) for (const card of cards) odds[card] *= ODDS[kind];
    }
    return odds;
  }
}

/** A shooter does not duck, so only what is certain carries over, and its cards run high. */
function strong(odds: Float64Array): Float64Array {
  return odds.map((chance, card) => (chance > 0 ? SHOOTERS_STRENGTH ** highRankOf(card) : 0));
}

const giver = new Position();
const urgeToGive = (card: Card): number => cautiousRating(giver, card);

/** A guess has the earlier seats giving any three cards. This has them choose. */
function passSensibly(t: Table): void {
  const mover = t.turn;
  for (t.turn = 0; t.turn < mover; t.turn++) {
    t.passed[t.turn].moveAll(t.hand);
    while (t.passed[t.turn].size < 3) {
      giver.read(t);
      t.hand.move(t.hand.at(t.hand.indexOfBest(urgeToGive)), t.passed[t.turn]);
    }
  }
}

export function redeal(situation: Situation<Table>): (t: Table) => void {
  const sampler = new HandSampler(situation);
  return (t) => sampler.redeal(t);
}
