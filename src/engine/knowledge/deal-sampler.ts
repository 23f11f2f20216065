import { NO_CARD } from '../../cards/card';
import type { Pile } from '../../cards/pile';
import type { Random } from '../../cards/random';
import { GameError } from '../errors';
import { placesOf } from './memory';
import type { Unseen } from './memory';
import { slotHolds } from './slots';
import type { Slot } from './slots';
import type { Observation } from '../view/view';

/** Sweeps before the first guess, to forget the order in which the cards were first fitted. */
const WARM_UP_SWEEPS = 12;
const ROTATIONS_PER_SWEEP = 6;
const NO_DEAL = 'No deal fits what this seat has seen. Does an "allow" read hidden cards?';

/**
 * Guesses where the unseen cards lie. Each face-down position is a slot. One arrangement that fits
 * the seat's memory is found by matching, and each guess shuffles it with only the exchanges that
 * keep it fitting, so that in the long run every possible deal is as likely as the next.
 */
export class DealSampler {
  /** By slot: its pile's id and place, what it may hold, and the card now in it. */
  private readonly pileIds: number[] = [];
  private readonly places: number[] = [];
  private readonly slots: Slot[] = [];
  private readonly cards: Unseen[] = [];
  /** The ids of the piles of whose cards something is known, but not their order. */
  private readonly unordered: number[] = [];

  constructor(
    { position }: Observation,
    piles: readonly Pile[],
    private readonly random: Random,
  ) {
    const places = placesOf(piles);
    position.cards.forEach((cards, id) => {
      const known = position.piles[id];
      const faceDown = cards.filter((card) => card === NO_CARD);
      this.pileIds.push(...faceDown.map(() => id));
      this.places.push(...faceDown.map(() => places[id]));
      this.slots.push(...(known?.slots ?? faceDown.map(() => null)));
      if (known && (!known.isOrdered || areAlike(known.slots))) this.unordered.push(id);
    });
    const { unseen } = position;
    if (unseen.length !== this.slots.length || !unseen.every((card) => this.fit(card, new Set()))) {
      throw new GameError(NO_DEAL);
    }
    for (let sweep = 0; sweep < WARM_UP_SWEEPS; sweep++) this.sweep();
  }

  /** Adds a new guess to piles that hold only the cards that are seen. */
  dealInto(piles: readonly Pile[], shuffler: Random = this.random): void {
    const { cards, pileIds } = this;
    this.sweep();
    for (let slot = 0; slot < cards.length; slot++) piles[pileIds[slot]].put(cards[slot].card);
    for (const id of this.unordered) piles[id].shuffle(shuffler);
  }

  private fits({ card, places }: Unseen, slot: number): boolean {
    return (places & this.places[slot]) !== 0 && slotHolds(this.slots[slot], card);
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
    const { cards, random } = this;
    for (let a = cards.length - 1; a > 0; a--) {
      const b = random.below(a + 1);
      const card = cards[a];
      if (!this.fits(card, b) || !this.fits(cards[b], a)) continue;
      cards[a] = cards[b];
      cards[b] = card;
    }
    for (let tries = 0; tries < ROTATIONS_PER_SWEEP && cards.length > 2; tries++) this.rotate();
  }

  /** When three hands are each void in a different suit, no two cards can swap, but three can turn. */
  private rotate(): void {
    const { cards, random } = this;
    const a = random.below(cards.length);
    const b = random.below(cards.length);
    const c = random.below(cards.length);
    const card = cards[a];
    if (a === b || b === c || a === c) return;
    if (!this.fits(card, c) || !this.fits(cards[b], a) || !this.fits(cards[c], b)) return;
    cards[a] = cards[b];
    cards[b] = cards[c];
    cards[c] = card;
  }
}

function areAlike(slots: readonly Slot[]): boolean {
  return slots.every((slot) => slot?.low === slots[0]?.low && slot?.high === slots[0]?.high);
}
