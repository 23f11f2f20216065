import { CardSet, rankOf, suitOf } from '../../authoring';
import type { Card } from '../../authoring';

/** Whether a card would belong to some meld with cards of this hand. */
export function wouldMeld(hand: CardSet, card: Card): boolean {
  const rank = rankOf(card);
  const near = ((hand.ranksIn(suitOf(card)) << 2) >> rank) | 0b00100;
  return (near & (near >> 1) & (near >> 2) & 0b111) !== 0 || hand.and(CardSet.rank(rank)).size >= 2;
}
