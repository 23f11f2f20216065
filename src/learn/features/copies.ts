import { CARD_CODES } from '../../cards/card';
import type { Card } from '../../cards/card';
import { CardSet } from '../../cards/card-set';
import type { Pile } from '../../cards/pile';

/** Where a pack has two of each card, a set cannot say how long a suit is. This finds the second copies. */
export class Copies {
  /** The cards that are held twice, and those that are unseen at least once and at least twice. */
  readonly heldTwice = CardSet.of();
  readonly unseen = CardSet.of();
  readonly unseenTwice = CardSet.of();
  /** By card. */
  private readonly inPack = new Uint8Array(CARD_CODES);
  private readonly left = new Uint8Array(CARD_CODES);

  constructor(private readonly pack: readonly Card[]) {
    for (const card of pack) this.inPack[card]++;
  }

  /** `seen` are the other piles whose cards are out of play. */
  read(hand: Pile, seen: readonly Pile[]): void {
    const { inPack, left, heldTwice, unseen, unseenTwice } = this;
    left.set(inPack);
    for (const set of [heldTwice, unseen, unseenTwice]) set.clear();
    for (let i = 0; i < hand.size; i++) {
      const card = hand.at(i);
      if (left[card]-- < inPack[card]) heldTwice.add(card);
    }
    for (const pile of seen) for (let i = 0; i < pile.size; i++) left[pile.at(i)]--;
    for (const card of this.pack) {
      if (left[card] > 0) unseen.add(card);
      if (left[card] > 1) unseenTwice.add(card);
    }
  }
}
