import { countBits } from '../../cards/bits';
import type { Card, Seat } from '../../cards/card';
import type { CardSet } from '../../cards/card-set';
import { EVERYONE } from '../../cards/pile';
import type { Pile } from '../../cards/pile';
import { sees } from './seen';

/** Piles that somebody cannot see are numbered by bits of one integer. */
export const MAX_HIDDEN_PILES = 32;

/** By pile id, its bit in a set of places; 0 for a pile that is always face up. */
export function placesOf(piles: readonly Pile[]): number[] {
  let next = 0;
  return piles.map((pile) => (pile.setup.seenBy === EVERYONE ? 0 : 1 << next++));
}

/** A pile at the time of an event. */
interface Place {
  readonly place: number;
  readonly seenBy: number;
}

export type CardEvent =
  | { kind: 'move'; card: Card; from: Place; to: Place; emptied: boolean }
  | { kind: 'reveal'; card: Card; at: Place }
  | { kind: 'turn up'; cards: readonly Card[]; at: Place; seats: number }
  | { kind: 'lacks'; cards: CardSet; at: Place };

/** A card that a seat cannot see, and the set of places where it could be. */
export interface Unseen {
  card: Card;
  places: number;
}

/** What one seat can work out, since the last shuffle, about the cards that it cannot see. */
export class Memory {
  private unseen: Unseen[];
  private eventsRead = 0;

  constructor(
    private readonly seat: Seat,
    pack: readonly Card[],
    deckPlace: number,
  ) {
    this.unseen = pack.map((card) => ({ card, places: deckPlace }));
  }

  /** In an order that says nothing of where the cards really are. */
  recall(events: readonly CardEvent[]): Unseen[] {
    while (this.eventsRead < events.length) this.learn(events[this.eventsRead++]);
    this.unseen.sort((a, b) => a.card - b.card || a.places - b.places);
    return this.unseen.map((each) => ({ ...each }));
  }

  private learn(event: CardEvent): void {
    if (event.kind === 'move') return this.learnMove(event);
    const { place, seenBy } = event.at;
    if (sees(this.seat, seenBy)) return;
    if (event.kind === 'lacks') {
      for (const each of this.unseen) if (event.cards.has(each.card)) each.places &= ~place;
    } else if (event.kind === 'reveal') {
      this.takeOut(event.card, place);
      this.unseen.push({ card: event.card, places: place });
    } else if (sees(this.seat, event.seats)) {
      for (const card of event.cards) this.takeOut(card, place);
      this.ruleOut(place);
    }
  }

  private learnMove({ card, from, to, emptied }: CardEvent & { kind: 'move' }): void {
    const seesFrom = sees(this.seat, from.seenBy);
    const seesTo = sees(this.seat, to.seenBy);
    if (seesFrom && !seesTo) this.unseen.push({ card, places: to.place });
    if (seesFrom) return;
    if (seesTo) this.takeOut(card, from.place);
    else for (const each of this.unseen) if (each.places & from.place) each.places |= to.place;
    if (emptied) this.ruleOut(from.place);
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

  private ruleOut(place: number): void {
    for (const each of this.unseen) each.places &= ~place;
  }
}
