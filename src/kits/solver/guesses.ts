import type { Card } from '../../cards/card';
import { SeededRandom } from '../../cards/random';

/**
 * Orders in which some unseen cards might lie. The same cards give the same orders, so a plan that
 * rests on them can be made again. Each shuffle is used in all its rotations, which puts every card
 * in every place equally often.
 */
export function guessOrders(unseen: readonly Card[], count: number): Card[][] {
  const cards = unseen.toSorted((a, b) => a - b);
  const random = new SeededRandom(cards.join());
  return Array.from({ length: count }, (_, guess) => {
    const turn = guess % cards.length;
    for (let i = cards.length - 1; turn === 0 && i > 0; i--) {
      const other = random.below(i + 1);
      [cards[i], cards[other]] = [cards[other], cards[i]];
    }
    return [...cards.slice(turn), ...cards.slice(0, turn)];
  });
}
