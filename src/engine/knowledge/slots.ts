import type { Card } from '../../cards/card';
import { ANY_CARD, CardSet, storedSetHas } from '../../cards/card-set';
import type { StoredSet } from '../../cards/card-set';

/** The cards that one hidden card may be; `null` for any. */
export type Slot = StoredSet | null;

export function slotHolds(slot: Slot, card: Card): boolean {
  return slot === null || storedSetHas(slot, card);
}

/** What a seat knows of each card in a pile that it cannot see, as plain data. */
export interface KnownSlots {
  /** From the bottom. */
  readonly slots: readonly Slot[];
  /** If not, the cards fill the slots in some order that is unknown. */
  readonly isOrdered: boolean;
}

/**
 * A slot for each card of a hidden pile, with the set of cards that it may be. One idea covers a
 * remembered order (sets of one), "holds at least one seven" (a slot of sevens) and a void that
 * only later draws can have filled. Where it is unclear which slot a card left, the sets that stay
 * are widened, so that the true deal always fits.
 */
export class Slots {
  private sets: CardSet[] = [];
  private isOrdered: boolean;

  constructor(private readonly isHand: boolean) {
    this.isOrdered = !isHand;
  }

  /** `null` if nothing is known. */
  known(): KnownSlots | null {
    if (this.sets.every((set) => set === ANY_CARD)) return null;
    const slots = this.sets.map((set) => (set === ANY_CARD ? null : { ...set }));
    return { slots, isOrdered: this.isOrdered };
  }

  clear(): void {
    this.sets = [];
  }

  add(set: CardSet): void {
    if (this.sets.length === 0) this.isOrdered = !this.isHand;
    this.sets.push(set);
  }

  /** The card last added went to the bottom. */
  tuck(): void {
    this.sets.unshift(...this.sets.splice(-1));
  }

  shuffle(): void {
    if (this.isOrdered) this.sets.fill(this.sets.reduce(union, CardSet.of()));
  }

  /** One card of the set has left, from an end or from anywhere. Returns what it may have been. */
  remove(among: CardSet, end?: 'top' | 'bottom'): CardSet {
    if (this.isOrdered && end !== undefined) {
      return common((end === 'top' ? this.sets.pop() : this.sets.shift())!, among);
    }
    const candidates = this.candidatesFor(among);
    const may = candidates.map((slot) => this.sets[slot]).reduce(union);
    if (this.isOrdered) this.closeGap(candidates[0], candidates[candidates.length - 1]);
    else this.dropNarrowest(candidates);
    return common(may, among);
  }

  holdsNone(cards: CardSet): void {
    this.sets = this.sets.map((set) => set.without(cards));
  }

  /** Sets a slot aside for it, at the cost of the pile's order. */
  holdsSome(cards: CardSet): void {
    if (this.sets.some((set) => set.without(cards).size === 0)) return;
    this.isOrdered = false;
    this.sets.push(this.remove(cards));
  }

  /** In an ordered pile, that a card is somewhere is not worth the order. */
  shows(card: Card): void {
    if (!this.isOrdered) this.holdsSome(CardSet.of(card));
  }

  private candidatesFor(cards: CardSet): number[] {
    return [...this.sets.keys()].filter((slot) => this.sets[slot].hasAny(cards));
  }

  /** Each card between the two may or may not have moved down one. */
  private closeGap(lowest: number, highest: number): void {
    const { sets } = this;
    for (let slot = lowest; slot < highest; slot++) sets[slot] = union(sets[slot], sets[slot + 1]);
    sets.splice(highest, 1);
  }

  /** If the card really left another slot, the card of the dropped one can now fill that. */
  private dropNarrowest(candidates: readonly number[]): void {
    const { sets } = this;
    const narrowest = candidates.reduce((a, b) => (sets[b].size < sets[a].size ? b : a));
    const dropped = sets[narrowest];
    for (const slot of candidates) sets[slot] = union(sets[slot], dropped);
    sets.splice(narrowest, 1);
  }
}

function union(a: CardSet, b: CardSet): CardSet {
  return a === ANY_CARD || b === ANY_CARD ? ANY_CARD : a.or(b);
}

function common(a: CardSet, b: CardSet): CardSet {
  return b === ANY_CARD ? a : a.and(b);
}
