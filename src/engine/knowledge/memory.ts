import { countBits } from '../../cards/bits';
import type { Card, Seat } from '../../cards/card';
import { ANY_CARD, CardSet, storedSetHas } from '../../cards/card-set';
import type { StoredSet } from '../../cards/card-set';
import { Hand } from '../../cards/hand';
import type { Pile } from '../../cards/pile';
import { sees } from '../table/seen';
import { witnessesOf } from './events';
import type { CardEvent, CardMove } from './events';

/** A set of piles: a bit for each id, 32 to a number. Sets are shared, and so never changed. */
type PileSet = readonly number[];

/** A card that a seat cannot see, and the piles where it could be. */
export interface Unseen {
  card: Card;
  places: PileSet;
}

export function mayBeIn({ places }: Unseen, id: number): boolean {
  return ((places[id >> 5] >>> id) & 1) === 1;
}

export function mustBeIn(unseen: Unseen, id: number): boolean {
  return mayBeIn(unseen, id) && countPlaces(unseen) === 1;
}

function countPlaces({ places }: Unseen): number {
  return places.reduce((count, word) => count + countBits(word), 0);
}

function byPlaces({ places: a }: Unseen, { places: b }: Unseen): number {
  const word = a.findLastIndex((bits, i) => bits !== b[i]);
  return word < 0 ? 0 : (a[word] >>> 0) - (b[word] >>> 0);
}

function toggled(places: PileSet, id: number): PileSet {
  const copy = places.slice();
  copy[id >> 5] ^= 1 << id;
  return copy;
}

/** What a seat knows of the cards that it cannot see: by card, and by pile. Both hold at once. */
export interface Knowledge {
  /** In an order that says nothing of where the cards really are. */
  readonly unseen: readonly Unseen[];
  /** By pile id. */
  readonly piles: readonly (KnownSlots | null)[];
}

/** What one seat can work out, since the last shuffle, about the cards that it cannot see. */
export class Memory {
  private unseen: Unseen[];
  private eventsRead = 0;
  /** By pile id, the set of that pile alone. */
  private readonly places: readonly PileSet[];
  private readonly slots: readonly Slots[];

  /** The pack starts in the first pile, which is the deck. */
  constructor(
    private readonly seat: Seat,
    pack: readonly Card[],
    piles: readonly Pile[],
  ) {
    const none = Array.from({ length: Math.ceil(piles.length / 32) }, () => 0);
    this.places = piles.map((_, id) => toggled(none, id));
    this.slots = piles.map((pile) => new Slots(pile instanceof Hand));
    this.unseen = pack.map((card) => ({ card, places: this.places[0] }));
    pack.forEach(() => this.slots[0].add(ANY_CARD));
  }

  recall(events: readonly CardEvent[]): Knowledge {
    while (this.eventsRead < events.length) this.learn(events[this.eventsRead++]);
    this.unseen.sort((a, b) => a.card - b.card || byPlaces(a, b));
    const unseen = this.unseen.map((each) => ({ ...each }));
    return { unseen, piles: this.slots.map((slots) => slots.known()) };
  }

  private learn(event: CardEvent): void {
    if (event.kind === 'move') return this.learnMove(event);
    const { id, seenBy } = event.at;
    if (event.kind === 'turn down' && sees(this.seat, event.seats)) {
      for (const card of event.cards) this.putIn(card, id);
    }
    if (sees(this.seat, seenBy)) return;
    if (event.kind === 'shuffle') this.slots[id].shuffle();
    else if (event.kind === 'tuck') this.slots[id].tuck();
    else if (event.kind === 'holds') this.slots[id].holdsSome(event.cards);
    else if (event.kind === 'lacks') this.learnLack(event.cards, id);
    else if (event.kind === 'reveal') this.learnCard(event.card, id);
    else if (event.kind === 'turn up' && sees(this.seat, event.seats)) {
      for (const card of event.cards) this.takeOut(card, id);
      this.learnEmpty(id);
    }
  }

  private learnMove(move: CardMove): void {
    const { from, to, taking } = move;
    const seesFrom = sees(this.seat, from.seenBy);
    const seen = sees(this.seat, witnessesOf(move)) ? CardSet.of(move.card) : ANY_CARD;
    const end = taking === 'top' || taking === 'bottom' ? taking : undefined;
    const may = seesFrom ? seen : this.slots[from.id].remove(seen, end);
    if (may.size > 1) this.learnUnseenMove(may, move);
    else {
      if (!seesFrom) this.takeOut(move.card, from.id);
      if (!sees(this.seat, to.seenBy)) this.putIn(move.card, to.id);
    }
    if (move.emptied && !seesFrom) this.learnEmpty(from.id);
  }

  private learnUnseenMove(may: CardSet, move: CardMove): void {
    const [from, to] = [move.from.id, move.to.id];
    for (const each of this.unseen) {
      if (mayBeIn(each, to) || !mayBeIn(each, from) || !may.has(each.card)) continue;
      each.places = toggled(each.places, to);
    }
    this.slots[move.to.id].add(may);
  }

  private learnLack(cards: CardSet, id: number): void {
    this.ruleOut(cards, id);
    this.slots[id].holdsNone(cards);
  }

  private learnCard(card: Card, id: number): void {
    this.takeOut(card, id);
    this.unseen.push({ card, places: this.places[id] });
    this.slots[id].shows(card);
  }

  /** No unseen card is left there. */
  private learnEmpty(id: number): void {
    this.ruleOut(ANY_CARD, id);
    this.slots[id].clear();
  }

  private ruleOut(cards: CardSet, id: number): void {
    for (const each of this.unseen) {
      if (mayBeIn(each, id) && cards.has(each.card)) each.places = toggled(each.places, id);
    }
  }

  private putIn(card: Card, id: number): void {
    this.unseen.push({ card, places: this.places[id] });
    this.slots[id].add(CardSet.of(card));
  }

  /**
   * Forgets one copy of a card that has shown up. With several decks it is unclear which copy
   * that was, so the most constrained one goes, and the others inherit its places.
   */
  private takeOut(card: Card, id: number): void {
    const [found, ...others] = this.unseen
      .filter((each) => each.card === card && mayBeIn(each, id))
      .sort((a, b) => countPlaces(a) - countPlaces(b) || byPlaces(a, b));
    for (const other of others)
      other.places = other.places.map((bits, i) => bits | found.places[i]);
    this.unseen = this.unseen.filter((each) => each !== found);
  }
}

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
class Slots {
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
