import { cardText } from '../../../cards/card';
import type { Card } from '../../../cards/card';
import type { Offer } from '../../../room/offer';
import { cardIn, idsOf } from '../table/marks';
import type { CardId } from '../table/marks';

/** Choosing cards for one command, with the arrow keys or the mouse. */
export class Selection {
  cursor: CardId | undefined = undefined;
  picked: CardId[] = [];
  /** What may be chosen, from left to right. */
  private readonly ids: CardId[];

  constructor(
    readonly offer: Offer,
    hand: readonly Card[],
    private readonly hinted: readonly Card[],
  ) {
    const cards = offer.cards ?? [];
    const held = idsOf(hand).filter((id) => cards.includes(cardIn(id)));
    this.ids = [...held, ...cards.filter((card) => !hand.includes(card))];
  }

  get isEmpty(): boolean {
    return this.cursor === undefined && this.picked.length === 0;
  }

  /** The command as it stands. */
  get text(): string {
    return this.textOf(this.picked);
  }

  /** What Enter will do. */
  get advice(): string {
    const { cursor, picked, offer } = this;
    if (offer.count === 1) return cursor === undefined ? '' : `Enter: ${this.textOf([cursor])}`;
    if (offer.count < Infinity) return `${this.text}: choose ${offer.count - picked.length} more`;
    return `${this.text}: Enter on a chosen card to finish`;
  }

  move(by: 1 | -1): void {
    const { ids, cursor } = this;
    const first = ids.find((id) => this.hinted.includes(id)) ?? ids.at(by > 0 ? 0 : -1);
    this.cursor = cursor === undefined ? first : ids.at((ids.indexOf(cursor) + by) % ids.length);
  }

  /** Returns the command once it is whole. A card that may not go is sent to hear the reason. */
  toggle(id: CardId): string | undefined {
    if (!this.ids.includes(id)) return this.textOf([...this.picked, id]);
    const others = this.picked.filter((each) => each !== id);
    this.picked = others.length < this.picked.length ? others : [...others, id];
    return this.picked.length >= this.offer.count ? this.text : undefined;
  }

  enter(): string | undefined {
    const { cursor, picked } = this;
    if (cursor === undefined) return this.text;
    return this.offer.count === Infinity && picked.includes(cursor)
      ? this.text
      : this.toggle(cursor);
  }

  carryOn({ offer, cursor, picked }: Selection): void {
    if (offer.word !== this.offer.word) return;
    this.cursor = this.ids.find((id) => id === cursor);
    this.picked = picked.filter((id) => this.ids.includes(id));
  }

  clear(): void {
    this.cursor = undefined;
    this.picked = [];
  }

  private textOf(ids: readonly CardId[]): string {
    return [this.offer.word, ...ids.map((id) => cardText(cardIn(id)))].join(' ');
  }
}
