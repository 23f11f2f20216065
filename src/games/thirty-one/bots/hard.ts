import { CardSet, JOKER, NO_CARD, compareMoves, likelyHands } from '../../../authoring';
import type { Card, PastMove, Plan, Seat, Situation } from '../../../authoring';
import { tripsWorth, valueOf, worthOf } from '../rules';
import type { Seen, Table } from '../rules';
import { SAFE_KNOCK, enoughToKnock, normal } from './normal';

type Three = readonly [Card, Card, Card];

/** All 22,100 hands of three cards, numbered. */
class AllHands {
  readonly hands: Three[] = [];
  private readonly numbers = new Uint16Array(64 ** 3);

  constructor() {
    const pack = [...CardSet.where((card) => card !== JOKER)];
    pack.forEach((a, i) => {
      for (let j = 0; j < i; j++) for (let k = 0; k < j; k++) this.add(a, pack[j], pack[k]);
    });
  }

  numberOf(a: Card, b: Card, c: Card): number {
    const highest = Math.max(a, b, c);
    const lowest = Math.min(a, b, c);
    return this.numbers[(highest * 64 + (a + b + c - highest - lowest)) * 64 + lowest];
  }

  private add(a: Card, b: Card, c: Card): void {
    this.numbers[(a * 64 + b) * 64 + c] = this.hands.push([a, b, c]) - 1;
  }
}

/** Built on first use, to keep start-up quick. */
let allHands: AllHands | undefined;

/**
 * How likely each hand is to be one player's, by Bayes' rule from every move that they have made.
 * No move is taken as impossible, since people do odd things.
 */
export class HandOdds {
  private readonly all = (allHands ??= new AllHands());
  private odds: Float64Array = new Float64Array(this.all.hands.length).fill(1);

  constructor(private readonly trips: number) {}

  /** The player knocked or did not. A bold one needs `enough`; a careful one waits for more. */
  knocked(didKnock: boolean, enough: number): void {
    this.odds = this.reweighed((a, b, c, odds) => {
      const worth = worthOf(a, b, c, this.trips);
      const chance = (chanceOfKnocking(worth - enough) + chanceOfKnocking(worth - SAFE_KNOCK)) / 2;
      return odds * (didKnock ? chance : 1 - chance);
    });
  }

  /** The player took the face-up card or passed it over. */
  offered(card: Card, didTake: boolean): void {
    const { trips } = this;
    this.odds = this.reweighed((a, b, c, odds) => {
      if (a === card || b === card || c === card) return 0;
      const raised = Math.max(
        worthOf(card, b, c, trips),
        worthOf(a, card, c, trips),
        worthOf(a, b, card, trips),
      );
      const gain = raised - worthOf(a, b, c, trips);
      const chance = gain <= 0 ? 0.03 : Math.min(0.95, 0.5 + 0.08 * gain);
      return odds * (didTake ? chance : 1 - chance);
    });
  }

  /** The player drew one card, which is `NO_CARD` if it was not seen, and threw another. */
  exchanged(drawn: Card, thrown: Card): void {
    const { all, odds } = this;
    const mayBeDrawn = (card: Card): boolean => drawn === NO_CARD || drawn === card;
    this.odds = this.reweighed((a, b, c, unchanged) => {
      if (a === thrown || b === thrown || c === thrown) return 0;
      let before = mayBeDrawn(thrown) ? unchanged : 0;
      if (mayBeDrawn(a)) before += odds[all.numberOf(thrown, b, c)];
      if (mayBeDrawn(b)) before += odds[all.numberOf(a, thrown, c)];
      if (mayBeDrawn(c)) before += odds[all.numberOf(a, b, thrown)];
      return before && before * this.chanceOfThrowing(thrown, a, b, c);
    });
  }

  /** A hand worth 31 would have ended the round. */
  of(hand: CardSet): number {
    const [a, b, c] = hand;
    return worthOf(a, b, c, this.trips) < 31 ? this.odds[this.all.numberOf(a, b, c)] : 0;
  }

  private chanceOfThrowing(thrown: Card, a: Card, b: Card, c: Card): number {
    const other = Math.max(
      this.rating(a, thrown, b, c),
      this.rating(b, a, thrown, c),
      this.rating(c, a, b, thrown),
    );
    const regret = Math.max(0, other - this.rating(thrown, a, b, c));
    return 1 / (1 + 4 * regret * regret);
  }

  private rating(thrown: Card, a: Card, b: Card, c: Card): number {
    return worthOf(a, b, c, this.trips) - 0.3 * valueOf(thrown);
  }

  /** New odds for every hand, scaled to add up to 1. */
  private reweighed(oddsOf: (a: Card, b: Card, c: Card, odds: number) => number): Float64Array {
    const { hands } = this.all;
    const next = new Float64Array(hands.length);
    let total = 0;
    for (let i = 0; i < hands.length; i++) {
      const hand = hands[i];
      next[i] = oddsOf(hand[0], hand[1], hand[2], this.odds[i]);
      total += next[i];
    }
    for (let i = 0; i < hands.length; i++) next[i] /= total;
    return next;
  }
}

/** The chance of a knock with a hand so far above (or below) what its holder thinks is enough. */
function chanceOfKnocking(surplus: number): number {
  return Math.min(0.95, Math.max(0.003, 0.6 + 0.25 * surplus));
}

/** Follows one round, and keeps the odds of each other player's hand. */
class RoundTracker {
  readonly round: number;
  readonly odds: Map<Seat, HandOdds>;
  private movesRead = 0;
  private turns = 0;
  private hasKnock = false;
  private faceUp = NO_CARD;
  private drawn = NO_CARD;

  constructor(t: Seen) {
    const others = t.seatsIn().filter((seat) => seat !== t.seat);
    this.round = t.round;
    this.odds = new Map(others.map((seat) => [seat, new HandOdds(tripsWorth(t))]));
  }

  catchUp(t: Seen, moves: readonly PastMove[]): void {
    // The first face-up card is still at the bottom of the pile, unless the first draw took it.
    const firstDraw = moves.find(({ command }) => command !== 'knock');
    for (const move of moves.slice(this.movesRead)) {
      if (move === firstDraw && move.command === 'pick') this.faceUp = t.discard.at(0);
      if (move.command === 'discard') this.discarded(move.seat, move.argument!);
      else this.opened(t, move);
    }
    this.movesRead = moves.length;
  }

  private opened(t: Seen, { seat, command }: PastMove): void {
    const handOdds = this.odds.get(seat);
    if (!this.hasKnock) handOdds?.knocked(command === 'knock', enoughToKnock(t, this.turns));
    if (command === 'knock') this.hasKnock = true;
    else if (this.faceUp !== NO_CARD) handOdds?.offered(this.faceUp, command === 'hit');
    this.drawn = command === 'hit' ? this.faceUp : NO_CARD;
    this.turns++;
  }

  private discarded(seat: Seat, card: Card): void {
    this.odds.get(seat)?.exchanged(this.drawn, card);
    this.faceUp = card;
  }
}

function oddsBySeat(situation: Situation<Table>): Map<Seat, HandOdds> {
  const { t, movesThisRound } = situation;
  const notes = situation.notes(() => ({ tracker: new RoundTracker(t) }));
  if (notes.tracker.round !== t.round) notes.tracker = new RoundTracker(t);
  notes.tracker.catchUp(t, movesThisRound());
  return notes.tracker.odds;
}

/** Gives the others hands that explain what they have taken, passed over, thrown and knocked on. */
function redeal(situation: Situation<Table>): (t: Table) => void {
  const odds = oddsBySeat(situation);
  return likelyHands(situation, (seat, cards) => odds.get(seat)?.of(cards) ?? 1);
}

function weightOfLives(t: Table, seat: Seat): number {
  const lives = t.scores[seat] + (t.options['free-ride'] ? 1 : 0);
  return t.out[seat] ? 0 : lives * Math.sqrt(lives);
}

/** Roughly the chance of being the last one in: 0.65 with three lives against two. */
function chanceOfLasting(t: Table, seat: Seat): number {
  let total = 0;
  for (let each = 0; each < t.seats; each++) total += weightOfLives(t, each);
  return weightOfLives(t, seat) / total;
}

function favouringNormal({ t, moves, random }: Situation<Table>): Plan<Table>[] {
  const usual = normal(t, moves, random);
  return moves.list().map((move) => ({ move, headStart: move === usual ? 1 / t.seats : 0 }));
}

export const hard = compareMoves<Table>({
  budget: 2500,
  tolerance: 0.001,
  policy: normal,
  candidates: favouringNormal,
  evaluate: chanceOfLasting,
  redeal,
});
