import { NO_CARD } from '../../cards/card';
import type { Seat } from '../../cards/card';
import { CardSet } from '../../cards/card-set';
import { Hand } from '../../cards/hand';
import type { Pile } from '../../cards/pile';
import type { Random } from '../../cards/random';
import { GameError } from '../errors';
import type { Position } from './journal';
import { mayBeIn, slotHolds } from './memory';
import type { Slot, Unseen } from './memory';

/** Sweeps before the first guess, to forget the order in which the cards were first fitted. */
const WARM_UP_SWEEPS = 12;
const ROTATIONS_PER_SWEEP = 6;
/** With a likelihood most exchanges are turned down, so the hands get more for each guess. */
const HAND_EXCHANGES = 32;
const NO_DEAL = 'No deal fits what this seat has seen. Does an "allow" read hidden cards?';

/** The chance that a seat would have played as it did, if it held these cards now. Any scale does. */
export type Likelihood = (seat: Seat, cards: CardSet) => number;

/** A hidden hand: its slots, and the likelihood of the cards that are now in them. */
class WeighedHand {
  likelihood = 0;
  /** The same, after an exchange that is still to be accepted. */
  proposed = 0;
  private readonly set = CardSet.of();

  constructor(
    private readonly seat: Seat,
    readonly start: number,
    readonly end: number,
  ) {}

  weigh(cards: readonly Unseen[], likelihood: Likelihood): number {
    const { set, end } = this;
    set.clear();
    for (let slot = this.start; slot < end; slot++) set.add(cards[slot].card);
    return (this.proposed = likelihood(this.seat, set));
  }
}

/**
 * Guesses where the unseen cards lie. Each face-down position is a slot. One arrangement that fits
 * the seat's memory is found by matching, and each guess shuffles it with only the exchanges that
 * keep it fitting. In the long run every possible deal is as likely as the next or, given a
 * likelihood, as likely as it makes the others' play.
 */
export class DealSampler {
  /** By slot: its pile's id, what it may hold, and the card now in it. */
  private readonly pileIds: number[] = [];
  private readonly slots: Slot[] = [];
  private readonly cards: Unseen[] = [];
  /** The ids of the piles of whose cards something is known, but not their order. */
  private readonly unordered: number[] = [];
  /** By slot, the hand that it is in, if there is a likelihood. */
  private readonly handOf: (WeighedHand | undefined)[] = [];
  private readonly hands: WeighedHand[] = [];

  constructor(
    position: Position,
    piles: readonly Pile[],
    private readonly random: Random,
    private readonly likelihood?: Likelihood,
  ) {
    this.layOutSlots(position);
    const { unseen } = position;
    if (unseen.length !== this.slots.length || !unseen.every((card) => this.fit(card, new Set()))) {
      throw new GameError(NO_DEAL);
    }
    if (likelihood !== undefined) this.weighHands(piles, likelihood);
    for (let sweep = 0; sweep < WARM_UP_SWEEPS; sweep++) this.sweep();
  }

  /** Adds a new guess to piles that hold only the cards that are seen. */
  dealInto(piles: readonly Pile[], shuffler: Random = this.random): void {
    const { cards, pileIds } = this;
    this.sweep();
    for (let slot = 0; slot < cards.length; slot++) piles[pileIds[slot]].put(cards[slot].card);
    for (const id of this.unordered) piles[id].shuffle(shuffler);
  }

  /** Replaces an earlier guess. */
  redeal(piles: readonly Pile[]): void {
    for (const id of this.pileIds) piles[id].clear();
    this.dealInto(piles);
  }

  private layOutSlots(position: Position): void {
    position.cards.forEach((cards, id) => {
      const known = position.piles[id];
      const faceDown = cards.filter((card) => card === NO_CARD);
      this.pileIds.push(...faceDown.map(() => id));
      this.slots.push(...(known?.slots ?? faceDown.map(() => null)));
      if (known && (!known.isOrdered || areAlike(known.slots))) this.unordered.push(id);
    });
  }

  private weighHands(piles: readonly Pile[], likelihood: Likelihood): void {
    const { pileIds } = this;
    for (const id of new Set(pileIds)) {
      const pile = piles[id];
      if (!(pile instanceof Hand)) continue;
      const hand = new WeighedHand(pile.seat, pileIds.indexOf(id), pileIds.lastIndexOf(id) + 1);
      hand.likelihood = hand.weigh(this.cards, likelihood);
      this.hands.push(hand);
    }
    const holding = (slot: number): WeighedHand | undefined =>
      this.hands.find(({ start, end }) => slot >= start && slot < end);
    this.handOf.push(...pileIds.map((_, slot) => holding(slot)));
  }

  private fits(unseen: Unseen, slot: number): boolean {
    return mayBeIn(unseen, this.pileIds[slot]) && slotHolds(this.slots[slot], unseen.card);
  }

  /** Gives a card a slot that it may occupy, moving earlier cards along where it must. */
  private fit(card: Unseen, tried: Set<number>): boolean {
    const { cards, slots } = this;
    const free = slots.findIndex((_, slot) => !cards[slot] && this.fits(card, slot));
    const canVacate = (_: Slot, slot: number): boolean =>
      !tried.has(slot) && this.fits(card, slot) && this.fit(cards[slot], tried.add(slot));
    const slot = free >= 0 ? free : slots.findIndex(canVacate);
    if (slot >= 0) cards[slot] = card;
    return slot >= 0;
  }

  /** A Fisher-Yates shuffle that skips the swaps which memory forbids. */
  private sweep(): void {
    const { cards, hands, random } = this;
    for (let a = cards.length - 1; a > 0; a--) this.swap(a, random.below(a + 1));
    for (let tries = 0; tries < ROTATIONS_PER_SWEEP && cards.length > 2; tries++) this.rotate();
    for (let tries = 0; tries < HAND_EXCHANGES && hands.length > 0; tries++) {
      const { start, end } = hands[tries % hands.length];
      this.swap(start + random.below(end - start), random.below(cards.length));
    }
  }

  private swap(a: number, b: number): void {
    const { cards } = this;
    const x = cards[a];
    const y = cards[b];
    if (!this.fits(x, b) || !this.fits(y, a)) return;
    cards[a] = y;
    cards[b] = x;
    if (this.likelihood === undefined || this.accepts(this.likelihood, a, b, b)) return;
    cards[a] = x;
    cards[b] = y;
  }

  /** When three hands are each void in a different suit, no two cards can swap, but three can turn. */
  private rotate(): void {
    const { cards, random } = this;
    const a = random.below(cards.length);
    const b = random.below(cards.length);
    const c = random.below(cards.length);
    if (a === b || b === c || a === c) return;
    const [x, y, z] = [cards[a], cards[b], cards[c]];
    if (!this.fits(x, c) || !this.fits(y, a) || !this.fits(z, b)) return;
    [cards[a], cards[b], cards[c]] = [y, z, x];
    if (this.likelihood === undefined || this.accepts(this.likelihood, a, b, c)) return;
    [cards[a], cards[b], cards[c]] = [x, y, z];
  }

  /** Whether a change to these slots may stand. */
  private accepts(likelihood: Likelihood, a: number, b: number, c: number): boolean {
    const { handOf } = this;
    if (handOf[a] === handOf[b] && handOf[b] === handOf[c]) return true;
    const changed = this.hands.filter((h) => h === handOf[a] || h === handOf[b] || h === handOf[c]);
    let [before, after] = [1, 1];
    for (const hand of changed) {
      before *= hand.likelihood;
      after *= hand.weigh(this.cards, likelihood);
    }
    if (!replaces(after, before, this.random)) return false;
    for (const hand of changed) hand.likelihood = hand.proposed;
    return true;
  }
}

/** The Metropolis rule: guesses that replace each other so come up as often as they are likely. */
export function replaces(likelihood: number, earlier: number, random: Random): boolean {
  return random.fraction() * earlier <= likelihood;
}

function areAlike(slots: readonly Slot[]): boolean {
  return slots.every((slot) => JSON.stringify(slot) === JSON.stringify(slots[0]));
}
