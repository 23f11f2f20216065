import type { Card, Seat } from './card';
import { Deck } from './deck';
import type { Hand } from './hand';
import { SeededRandom } from './random';
import type { Seed } from './random';

const UNSTACKED: readonly Card[] = [];

/** Owns the deck and the seeded generator, shuffles, deals, and moves round the table. */
export class Dealer {
  /** The seat that deals this round. */
  seat: Seat = 0;
  /** Whether the player arranged the deck for this deal, so that the rules should leave its order. */
  isStacked = false;
  /** @internal */
  readonly random = new SeededRandom();
  private readonly deck: Deck;
  private readonly newDeck: Deck;
  private readonly hands: readonly Hand[];
  private stacked = UNSTACKED;

  /** @internal */
  constructor(deck: Deck, hands: readonly Hand[], pack: readonly Card[]) {
    this.deck = deck;
    this.hands = hands;
    this.newDeck = new Deck(deck.setup);
    for (const card of pack) this.newDeck.put(card);
  }

  /** @internal `stacked` cards go on top after the first shuffle. */
  startMatch(seed: Seed | undefined, stacked: readonly Card[] = UNSTACKED): void {
    if (seed !== undefined) this.random.reseed(seed);
    this.stacked = stacked;
    this.seat = this.hands.length - 1;
  }

  /** @internal Each round has its own stream, so its deal does not depend on earlier play. */
  startRound(round: number, out: readonly boolean[]): void {
    this.random.useStream(round);
    if (round > 1) this.seat = nextSeatIn(this.seat, out);
  }

  /** @internal Refills the deck with the whole pack, shuffled. */
  shuffleNewDeck(): void {
    this.deck.copyFrom(this.newDeck);
    this.deck.shuffle(this.random);
    this.isStacked = this.stacked.length > 0;
    if (this.isStacked) this.deck.stack(this.stacked);
    this.stacked = UNSTACKED;
  }

  /** @internal One card at a time, from the dealer's left, to each seat that is still in. */
  dealEach(count: number, out: readonly boolean[]): void {
    const { hands, deck } = this;
    const isPlain = deck.listener === undefined && !deck.setup.hasDuplicates && !out.includes(true);
    const isEnough = Number.isInteger(count) && count > 0 && count * hands.length <= deck.size;
    if (isPlain && isEnough) return deck.dealAround(hands, this.seat + 1, count);
    for (let lap = 0; lap < count; lap++) {
      for (let step = 0, seat = this.seat; step < hands.length; step++) {
        seat = seat + 1 === hands.length ? 0 : seat + 1;
        if (out[seat] !== true) deck.deal(hands[seat]);
      }
    }
  }
}

/** The next seat to the left that is not out; the same seat if there is no other. */
export function nextSeatIn(seat: Seat, out: readonly boolean[]): Seat {
  let next = seat;
  for (let step = 0; step < out.length; step++) {
    next = next + 1 === out.length ? 0 : next + 1;
    if (out[next] !== true) break;
  }
  return next;
}
