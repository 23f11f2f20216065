import { RANKS, SUITS, card, cardOf, pokerKind, pokerValue } from '../../src';

export const PACK = SUITS.flatMap((suit) => RANKS.map((rank) => cardOf(rank, suit)));

export const cardsIn = (text) => text.split(' ').map((name) => card(name));

/** Ranks every hand of a size. `counts` go from straight flush down to high card. */
export function countEveryHand(size, valueOf = pokerValue) {
  const byValue = new Map();
  const hand = new Array(size).fill(0);
  const fill = (place, from) => {
    for (let i = from; i < PACK.length; i++) {
      hand[place] = PACK[i];
      if (place < size - 1) fill(place + 1, i + 1);
      else {
        const value = valueOf(hand);
        byValue.set(value, (byValue.get(value) ?? 0) + 1);
      }
    }
  };
  fill(0, 0);
  const byKind = new Map();
  for (const [value, count] of [...byValue].sort(([a], [b]) => b - a)) {
    byKind.set(pokerKind(value), (byKind.get(pokerKind(value)) ?? 0) + count);
  }
  return { counts: [...byKind.values()], distinct: byValue.size };
}

export function randomCards(random, count, pack = PACK) {
  const left = [...pack];
  return Array.from({ length: count }, () => left.splice(random.below(left.length), 1)[0]);
}
