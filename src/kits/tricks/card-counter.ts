import { lowestBit } from '../../cards/bits';
import { NO_CARD } from '../../cards/card';
import type { Card, Seat, Suit } from '../../cards/card';
import { CardSet } from '../../cards/card-set';
import type { ReadonlyPile } from '../../cards/pile';
import { knownSameSide } from '../../engine/table/sides';
import { NO_TRUMPS } from './ranking';
import type { Ranking } from './ranking';
import type { SeenTricks } from './tricks';

const MOST_SEATS = 9;
/** One for each letter, and one of top trumps. */
const MOST_SUITS = 27;
/** The chance that a hand holds a given unseen card is rounded to one of so many steps. */
const STEPS = 24;
/** At `32 * step + cards`: the chance that such a hand holds none of so many cards. */
const CHANCE_OF_NONE = new Float64Array(32 * STEPS).map(
  (_, i) => (1 - (i >> 5) / STEPS) ** (i & 31),
);

/**
 * What a player who counts cards knows on its turn, in a game with one pack in which suit must be
 * followed. Keep one and `read` it afresh for each move: it allocates nothing, so it suits playouts.
 */
export class CardCounter {
  ranking!: Ranking;
  seat: Seat = 0;
  /** The suit led and the card that is winning. On lead they are `NO_TRUMPS` and `NO_CARD`. */
  led: Suit = NO_TRUMPS;
  best: Card = NO_CARD;
  partnerIsWinning = false;
  /** @internal A bit for each partner, and each opponent, that has yet to play to this trick. */
  partnersToCome = 0;
  /** @internal */
  opponentsToCome = 0;
  /** @internal A bit for each opponent that is in the round. */
  opponents = 0;
  /** @internal */
  readonly hand = CardSet.of();
  private readonly unseen = CardSet.of();
  private readonly lengths = new Int32Array(MOST_SUITS);
  private readonly unseenBySuit = new Int32Array(MOST_SUITS);
  /** At `MOST_SUITS * seat + suit`, that hand's row of `CHANCE_OF_NONE`. */
  private readonly rows = new Int32Array(MOST_SUITS * MOST_SEATS);

  /** `aside` is any other pile that the seat can see is out of play. */
  read(t: SeenTricks, ranking: Ranking, aside?: ReadonlyPile): this {
    const isLeading = t.trick.size === 0;
    this.ranking = ranking;
    this.seat = t.seat;
    this.led = isLeading ? NO_TRUMPS : ranking.suitOf(t.trick.at(0));
    this.best = isLeading ? NO_CARD : t.vars.best;
    this.partnerIsWinning = !isLeading && knownSameSide(t, t.vars.taker, t.seat);
    this.readCards(t, aside);
    this.readSeats(t, isLeading ? t.seat : t.vars.leader);
    const { extraSuit } = ranking.faces;
    for (let suit = 0; suit < extraSuit; suit++) this.readSuit(t, suit);
    if (ranking.trumps === extraSuit) this.readSuit(t, ranking.trumps);
    return this;
  }

  get isLeading(): boolean {
    return this.best === NO_CARD;
  }

  get isLast(): boolean {
    return (this.partnersToCome | this.opponentsToCome) === 0;
  }

  /** Whether a partner or an opponent has yet to play to this trick. */
  isToCome(seat: Seat): boolean {
    return (((this.partnersToCome | this.opponentsToCome) >> seat) & 1) === 1;
  }

  /** How many of a suit are in this hand. */
  length(suit: Suit): number {
    return suit === NO_TRUMPS ? 0 : this.lengths[suit];
  }

  /** How many of a suit are unseen. */
  outstanding(suit: Suit): number {
    return suit === NO_TRUMPS ? 0 : this.unseenBySuit[suit];
  }

  /** How many unseen cards of its suit are higher than a card. */
  above(card: Card): number {
    return this.unseen.count(this.ranking.above(card));
  }

  /** How many unseen cards of its suit are lower than a card. */
  below(card: Card): number {
    return this.outstanding(this.ranking.suitOf(card)) - this.above(card);
  }

  /** How many cards of its suit in this hand are lower than one of them. */
  guards(card: Card): number {
    const higher = this.hand.count(this.ranking.above(card));
    return this.length(this.ranking.suitOf(card)) - higher - 1;
  }

  /** Whether a card would be winning the trick once played. */
  wins(card: Card): boolean {
    return this.isLeading || this.ranking.beats(card, this.best);
  }

  /** @internal The chance that a seat holds a higher card of the same suit. */
  chanceOfHigher(seat: Seat, card: Card): number {
    return 1 - this.chanceOfNone(seat, this.ranking.suitOf(card), this.above(card));
  }

  /** @internal The chance that a seat is out of a plain suit, and holds a trump. */
  chanceOfRuff(seat: Seat, suit: Suit): number {
    const { trumps } = this.ranking;
    if (trumps === NO_TRUMPS || suit === trumps) return 0;
    return this.chanceOfVoid(seat, suit) * (1 - this.chanceOfVoid(seat, trumps));
  }

  /** The chance that a seat is out of a suit. It is 1 only if certain. */
  chanceOfVoid(seat: Seat, suit: Suit): number {
    return this.chanceOfNone(seat, suit, this.unseenBySuit[suit]);
  }

  /** The chance that no opponent still to play can beat a winning card. It is 1 only if certain. */
  chanceToHold(card: Card): number {
    const suit = this.ranking.suitOf(card);
    const led = this.isLeading ? suit : this.led;
    let chance = 1;
    for (let seats = this.opponentsToCome; seats !== 0; seats &= seats - 1) {
      const seat = lowestBit(seats);
      const higher = this.chanceOfHigher(seat, card);
      if (suit === led) chance *= Math.max(0, 1 - higher - this.chanceOfRuff(seat, led));
      else chance *= 1 - higher * this.chanceOfVoid(seat, led);
    }
    return chance;
  }

  /** Whether a card would trump a partner's winner, which no opponent is known to threaten. */
  trumpsPartner(card: Card): boolean {
    const { ranking, best } = this;
    if (!this.partnerIsWinning || !ranking.isTrump(card) || ranking.isTrump(best)) return false;
    for (let seats = this.opponentsToCome; seats !== 0; seats &= seats - 1) {
      if (this.above(best) > 0 || this.chanceOfVoid(lowestBit(seats), this.led) === 1) return false;
    }
    return true;
  }

  /** The cards, less any that nothing in play separates from a lower one of them. */
  distinct(cards: CardSet): Card[] {
    const { ranking } = this;
    const standsFor = (low: Card, high: Card): boolean =>
      ranking.above(low).has(high) &&
      this.above(low) === this.above(high) &&
      this.wins(low) === this.wins(high);
    const all = [...cards];
    return all.filter((card) => !all.some((other) => standsFor(other, card)));
  }

  private chanceOfNone(seat: Seat, suit: Suit, cards: number): number {
    return CHANCE_OF_NONE[this.rows[MOST_SUITS * seat + suit] + cards];
  }

  private readCards(t: SeenTricks, aside: ReadonlyPile | undefined): void {
    const { hand, unseen } = this;
    t.hand.copyTo(hand);
    unseen.copyFrom(this.ranking.pack);
    t.hand.dropFrom(unseen);
    t.trick.dropFrom(unseen);
    for (let seat = 0; seat < t.seats; seat++) t.won[seat].dropFrom(unseen);
    if (aside?.visible) aside.dropFrom(unseen);
  }

  private readSeats(t: SeenTricks, leader: Seat): void {
    this.partnersToCome = this.opponentsToCome = this.opponents = 0;
    for (let step = 1, isToCome = true; step < t.seats; step++) {
      const seat = (t.seat + step) % t.seats;
      if (seat === leader) isToCome = false;
      if (t.sitsOut[seat] || t.out[seat]) continue;
      const isPartner = knownSameSide(t, seat, t.seat);
      if (!isPartner) this.opponents |= 1 << seat;
      if (isToCome && isPartner) this.partnersToCome |= 1 << seat;
      else if (isToCome) this.opponentsToCome |= 1 << seat;
    }
  }

  /** The unseen cards of a suit are spread over every place that may hold one. */
  private readSuit({ hands, seats, vars: { voids } }: SeenTricks, suit: Suit): void {
    const cards = this.ranking.cardsOf(suit);
    this.lengths[suit] = this.hand.count(cards);
    this.unseenBySuit[suit] = this.unseen.count(cards);
    let places = this.unseen.size;
    for (let seat = 0; seat < seats; seat++) {
      if (seat !== this.seat && (voids[seat] >> suit) & 1) places -= hands[seat].size;
    }
    const stepsPerCard = STEPS / Math.max(1, places);
    for (let seat = 0; seat < seats; seat++) {
      const step = Math.min(STEPS - 1, Math.ceil(hands[seat].size * stepsPerCard));
      this.rows[MOST_SUITS * seat + suit] = (voids[seat] >> suit) & 1 ? 0 : 32 * step;
    }
  }
}
