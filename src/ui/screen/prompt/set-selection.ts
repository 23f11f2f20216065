import union from 'lodash/union';
import type { Card } from '../../../cards/card';
import type { CardPack } from '../../../cards/pack';
import type { Offer } from '../../../room/offers';
import { listOf } from '../../../text/english';
import { cardIn, idsOf } from '../table/marks';
import type { CardId } from '../table/marks';

/**
 * Choosing cards where a command takes a set. A set that nothing could join is sent at once. But
 * where several commands take cards, the first of a meld might be a discard, so nothing is.
 */
export class SetSelection {
  cursor: CardId | undefined = undefined;
  picked: CardId[] = [];
  /** The first that takes a set. */
  readonly offer: Offer;
  private readonly pack: CardPack;
  /** What may be chosen at first, from left to right. */
  private readonly ids: CardId[];

  /** `offers` are all those that take cards. */
  constructor(
    private readonly offers: readonly Offer[],
    hand: readonly Card[],
    private readonly hinted: readonly Card[],
  ) {
    this.offer = offers.find(({ sets }) => sets)!;
    this.pack = this.offer.sets!.pack;
    this.ids = union(
      idsOf(hand),
      ...offers.map(({ cards = [], sets }) => idsOf(sets?.cards ?? cards)),
    );
  }

  get isEmpty(): boolean {
    return this.cursor === undefined && this.picked.length === 0;
  }

  /** Those that are chosen, and those that could go with them in a legal move. */
  get playable(): Card[] {
    return [...this.cards, ...this.nextAfter(this.cards)];
  }

  get advice(): string {
    const { cursor, picked, cards } = this;
    if (cursor !== undefined && !picked.includes(cursor)) {
      const more = [...cards, cardIn(cursor)];
      if (this.isFinal(more)) return `Enter: ${this.textFor(this.offer, more)}`;
      return `Enter: choose ${this.written(more)}`;
    }
    const takers = this.takersOf(cards);
    if (takers.length === 0) return `${this.written(cards)}: choose more`;
    if (takers.length === 1) return `Enter: ${this.textFor(takers[0])}`;
    const keys = takers.map(({ word, usage }) => `${usage.split(' ')[0]} to ${word}`);
    return `${this.written(cards)}: type ${listOf(keys, 'or')}`;
  }

  /** A command with the chosen cards, be that legal or not. */
  textFor(offer: Offer, cards: readonly Card[] = this.cards): string {
    return `${offer.word} ${this.written(offer.sets?.meant(cards, offer.first) ?? cards)}`.trim();
  }

  move(by: 1 | -1): void {
    const { cursor, playable } = this;
    const ids = this.ids.filter((id) => id === cursor || playable.includes(cardIn(id)));
    const first = ids.find((id) => this.hinted.includes(id)) ?? ids.at(by > 0 ? 0 : -1);
    this.cursor = cursor === undefined ? first : ids.at((ids.indexOf(cursor) + by) % ids.length);
  }

  /** Returns the command once it is whole. A card that may not go is sent to hear the reason. */
  toggle(id: CardId): string | undefined {
    const { picked, offer } = this;
    const isRival = (each: CardId): boolean => offer.sets!.areRivals(cardIn(each), cardIn(id));
    if (picked.includes(id)) return void (this.picked = picked.filter((each) => each !== id));
    if (picked.some(isRival)) return void (this.picked = [id]);
    const more = [...this.cards, cardIn(id)];
    if (!this.nextAfter(this.cards).includes(cardIn(id))) return this.refused(more);
    this.picked = [...picked, id];
    // Enter now means the chosen cards, and not one that the cursor was left on.
    if (this.cursor !== undefined) this.cursor = id;
    return this.isFinal(more) ? this.textFor(offer) : undefined;
  }

  enter(): string | undefined {
    const { cursor, picked, cards } = this;
    if (cursor !== undefined && !picked.includes(cursor)) return this.toggle(cursor);
    const takers = this.takersOf(cards);
    if (takers.length === 0) return this.refused(cards);
    return takers.length === 1 ? this.textFor(takers[0]) : undefined;
  }

  /** The cards are chosen again, as far as they still go together. */
  carryOn({ offer, cursor, picked }: Pick<SetSelection, 'offer' | 'cursor' | 'picked'>): void {
    if (offer.word !== this.offer.word) return;
    this.cursor = this.ids.find((id) => id === cursor);
    for (const id of picked) {
      if (this.nextAfter(this.cards).includes(cardIn(id))) this.picked.push(id);
    }
  }

  clear(): void {
    this.cursor = undefined;
    this.picked = [];
  }

  private get cards(): Card[] {
    return this.picked.map(cardIn);
  }

  private nextAfter(chosen: readonly Card[]): Card[] {
    return this.offers.flatMap(({ sets, first, cards = [], count }) => {
      if (sets) return sets.next(chosen, first);
      return chosen.length < count && chosen.every((card) => cards.includes(card)) ? cards : [];
    });
  }

  /** The commands that these cards would do for. */
  private takersOf(chosen: readonly Card[]): Offer[] {
    return this.offers.filter(({ sets, first, cards = [], count }) => {
      if (sets) return sets.meant(chosen, first) !== undefined;
      const isEnough = chosen.length === count || count === Infinity;
      return isEnough && chosen.every((card) => cards.includes(card));
    });
  }

  private isFinal(cards: readonly Card[]): boolean {
    const { sets, first } = this.offer;
    const isWhole = this.offers.length === 1 && sets!.whole(cards, first) !== undefined;
    return isWhole && this.nextAfter(cards).length === 0;
  }

  /** For cards that no command takes: the one whose refusal says most. */
  private refused(cards: readonly Card[]): string {
    const single = this.offers.find(({ sets, count }) => !sets && count === cards.length);
    const begun = this.offers.find(({ sets, first }) => sets?.next(this.cards, first).length);
    return this.textFor(single ?? begun ?? this.offer, cards);
  }

  private written(cards: readonly Card[]): string {
    return cards.map(this.pack.text).join(' ');
  }
}
