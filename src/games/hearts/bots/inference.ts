import { highRankOf, likelyHands } from '../../../authoring';
import type { Card, Seat, Situation } from '../../../authoring';
import type { Table } from '../table';
import { ODDS, evidenceIn, highLeads } from './evidence';
import type { Evidence } from './evidence';
import { NOBODY, Position } from './position';
import { cautiousRating } from './ratings';

/** How much likelier each rank higher is to be held by a player who is shooting the moon. */
const SHOOTERS_STRENGTH = 1.2;

/** By seat and card, how likely the card is to be there rather than elsewhere. */
type Odds = Float64Array[];

/** Guesses the others' hands, and whether one is shooting the moon, from how they have played. */
export class Inference {
  /** Who is playing for the moon in the latest guess, if anyone. */
  shooter = NOBODY;
  private readonly redealCautious: (t: Table) => void;
  private readonly redealShooting: (t: Table) => void;
  private readonly suspect: Seat;
  /** The share of guesses in which the suspect is shooting the moon. */
  private readonly suspicion: number;

  constructor(private readonly situation: Situation<Table>) {
    const { t, movesThisRound } = situation;
    const plays = movesThisRound().filter(({ command }) => command === 'play');
    const evidence = evidenceIn(plays);
    const { soleTaker, threat } = new Position().read(t);
    const signs = 0.1 * highLeads(plays, soleTaker) + 0.2 * threat;
    this.suspect = soleTaker;
    this.suspicion = threat > 0 ? Math.min(0.6, signs) : 0;
    const odds = t.hands.map((_, seat) => this.oddsFrom(evidence, seat));
    const ifShooting = odds.map((each, seat) => (seat === soleTaker ? strong(each) : each));
    this.redealCautious = redealBy(situation, odds);
    this.redealShooting = threat > 0 ? redealBy(situation, ifShooting) : this.redealCautious;
  }

  /** Rearranges the hidden cards of a guess to agree with the play so far. */
  redeal(t: Table): void {
    if (t.phase === 'passing') return passSensibly(t);
    this.shooter = this.situation.random.fraction() < this.suspicion ? this.suspect : NOBODY;
    (this.shooter === NOBODY ? this.redealCautious : this.redealShooting)(t);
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

function redealBy(situation: Situation<Table>, odds: Odds): (t: Table) => void {
  return likelyHands(situation, (seat, cards) => {
    let likelihood = 1;
    cards.forEach((card) => (likelihood *= odds[seat][card]));
    return likelihood;
  });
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
