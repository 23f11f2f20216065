import { NO_CARD } from '../../cards/card';
import type { Pile } from '../../cards/pile';
import type { Random } from '../../cards/random';
import { GameError } from '../errors';
import { placesOf } from './memory';
import type { Unseen } from './memory';
import type { Observation } from '../view/view';

/** Sweeps before the first guess, to forget the order in which the cards were first fitted. */
const WARM_UP_SWEEPS = 12;
const ROTATIONS_PER_SWEEP = 6;

/**
 * Guesses where the unseen cards lie. Each face-down position is a slot. One arrangement that fits
 * the seat's memory is found by matching, and each guess shuffles it with only the exchanges that
 * keep it fitting, so that in the long run every possible deal is as likely as the next.
 */
export class DealSampler {
  /** By slot: its pile's id and place, and the card now in it. */
  private readonly pileIds: number[] = [];
  private readonly places: number[] = [];
  private readonly cards: Unseen[];

  constructor(
    { position }: Observation,
    piles: readonly Pile[],
    private readonly random: Random,
  ) {
    const places = placesOf(piles);
    position.cards.forEach((cards, id) => {
      const faceDown = cards.filter((card) => card === NO_CARD);
      this.pileIds.push(...faceDown.map(() => id));
      this.places.push(...faceDown.map(() => places[id]));
    });
    this.cards = fit(position.unseen, this.places);
    for (let sweep = 0; sweep < WARM_UP_SWEEPS; sweep++) this.sweep();
  }

  /** Adds a new guess to piles that hold only the cards that are seen. */
  dealInto(piles: readonly Pile[]): void {
    const { cards, pileIds } = this;
    this.sweep();
    for (let slot = 0; slot < cards.length; slot++) piles[pileIds[slot]].put(cards[slot].card);
  }

  /** A Fisher-Yates shuffle that skips the swaps which memory forbids. */
  private sweep(): void {
    const { cards, places, random } = this;
    for (let a = cards.length - 1; a > 0; a--) {
      const b = random.below(a + 1);
      const card = cards[a];
      if (!(card.places & places[b]) || !(cards[b].places & places[a])) continue;
      cards[a] = cards[b];
      cards[b] = card;
    }
    for (let tries = 0; tries < ROTATIONS_PER_SWEEP && cards.length > 2; tries++) this.rotate();
  }

  /** When three hands are each void in a different suit, no two cards can swap, but three can turn. */
  private rotate(): void {
    const { cards, places, random } = this;
    const a = random.below(cards.length);
    const b = random.below(cards.length);
    const c = random.below(cards.length);
    const card = cards[a];
    if (a === b || b === c || a === c) return;
    if (!(card.places & places[c] && cards[b].places & places[a])) return;
    if (!(cards[c].places & places[b])) return;
    cards[a] = cards[b];
    cards[b] = cards[c];
    cards[c] = card;
  }
}

/** Gives each card a slot that it may occupy, moving earlier cards along where it must. */
function fit(unseen: readonly Unseen[], places: readonly number[]): Unseen[] {
  const slots = new Array<Unseen>(places.length);
  const settle = (card: Unseen, tried: Set<number>): boolean => {
    const free = places.findIndex((place, slot) => place & card.places && !slots[slot]);
    const canVacate = (place: number, slot: number): boolean =>
      (place & card.places) !== 0 && !tried.has(slot) && settle(slots[slot], tried.add(slot));
    const slot = free >= 0 ? free : places.findIndex(canVacate);
    if (slot >= 0) slots[slot] = card;
    return slot >= 0;
  };
  if (unseen.length === places.length && unseen.every((card) => settle(card, new Set()))) {
    return slots;
  }
  throw new GameError('No deal fits what this seat has seen. Does an "allow" read hidden cards?');
}
