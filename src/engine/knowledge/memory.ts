import { countBits } from '../../cards/bits';
import type { Card, Seat } from '../../cards/card';
import { ANY_CARD, CardSet } from '../../cards/card-set';
import { Hand } from '../../cards/hand';
import { EVERYONE } from '../../cards/pile';
import type { Pile } from '../../cards/pile';
import { witnessesOf } from './events';
import type { CardEvent, CardMove } from './events';
import { sees } from './seen';
import { Slots } from './slots';
import type { KnownSlots } from './slots';

/** Piles that somebody cannot see are numbered by bits of one integer. */
export const MAX_HIDDEN_PILES = 32;

/** By pile id, its bit in a set of places; 0 for a pile that is always face up. */
export function placesOf(piles: readonly Pile[]): number[] {
  let next = 0;
  return piles.map((pile) => (pile.setup.seenBy === EVERYONE ? 0 : 1 << next++));
}

/** A card that a seat cannot see, and the set of places where it could be. */
export interface Unseen {
  card: Card;
  places: number;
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
  /** By pile id. */
  private readonly places: readonly number[];
  private readonly slots: readonly Slots[];

  /** The pack starts in the first pile, which is the deck. */
  constructor(
    private readonly seat: Seat,
    pack: readonly Card[],
    piles: readonly Pile[],
  ) {
    this.places = placesOf(piles);
    this.slots = piles.map((pile) => new Slots(pile instanceof Hand));
    this.unseen = pack.map((card) => ({ card, places: this.places[0] }));
    pack.forEach(() => this.slots[0].add(ANY_CARD));
  }

  recall(events: readonly CardEvent[]): Knowledge {
    while (this.eventsRead < events.length) this.learn(events[this.eventsRead++]);
    this.unseen.sort((a, b) => a.card - b.card || a.places - b.places);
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
      for (const card of event.cards) this.takeOut(card, this.places[id]);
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
      if (!seesFrom) this.takeOut(move.card, this.places[from.id]);
      if (!sees(this.seat, to.seenBy)) this.putIn(move.card, to.id);
    }
    if (move.emptied && !seesFrom) this.learnEmpty(from.id);
  }

  private learnUnseenMove(may: CardSet, move: CardMove): void {
    const [from, to] = [this.places[move.from.id], this.places[move.to.id]];
    for (const each of this.unseen) if (each.places & from && may.has(each.card)) each.places |= to;
    this.slots[move.to.id].add(may);
  }

  private learnLack(cards: CardSet, id: number): void {
    for (const each of this.unseen) if (cards.has(each.card)) each.places &= ~this.places[id];
    this.slots[id].holdsNone(cards);
  }

  private learnCard(card: Card, id: number): void {
    this.takeOut(card, this.places[id]);
    this.unseen.push({ card, places: this.places[id] });
    this.slots[id].shows(card);
  }

  /** No unseen card is left there. */
  private learnEmpty(id: number): void {
    for (const each of this.unseen) each.places &= ~this.places[id];
    this.slots[id].clear();
  }

  private putIn(card: Card, id: number): void {
    this.unseen.push({ card, places: this.places[id] });
    this.slots[id].add(CardSet.of(card));
  }

  /**
   * Forgets one copy of a card that has shown up. With several decks it is unclear which copy
   * that was, so the most constrained one goes, and the others inherit its places.
   */
  private takeOut(card: Card, place: number): void {
    const [found, ...others] = this.unseen
      .filter((each) => each.card === card && each.places & place)
      .sort((a, b) => countBits(a.places) - countBits(b.places) || a.places - b.places);
    for (const other of others) other.places |= found.places;
    this.unseen = this.unseen.filter((each) => each !== found);
  }
}
