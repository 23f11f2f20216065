import { JOKER, RANKS, SUITS, cardOf } from './card';
import type { Card, Rank, Suit } from './card';
import type { CardPack } from './pack';
import { Pile } from './pile';

/** Which cards a game is played with. The default is one pack of 52. */
export interface Pack {
  /** A pack from `definePack`, instead of `jokers`, `ranks` and `suits`. */
  readonly of?: CardPack;
  /** How many packs are shuffled together; 0 for a game without cards. */
  readonly decks?: number;
  /** Jokers in each pack. */
  readonly jokers?: number;
  /** The ranks in each suit, for a short deck. */
  readonly ranks?: readonly Rank[];
  /** The suits in each pack, if not all four. */
  readonly suits?: readonly Suit[];
  /** Cards that are taken out, with all their copies. */
  readonly without?: readonly Card[];
}

export function cardsOf(pack: Pack): Card[] {
  const { of, decks = 1, jokers = 0, ranks = RANKS, suits = SUITS, without = [] } = pack;
  const suited = suits.flatMap((suit) => ranks.map((rank) => cardOf(rank, suit)));
  const onePack = of?.cards ?? [...suited, ...new Array<Card>(jokers).fill(JOKER)];
  const kept = onePack.filter((card) => !without.includes(card));
  return Array.from({ length: decks }, () => kept).flat();
}

/** The face-down stock. Cards leave it from the top, with `deal`. */
export class Deck extends Pile {
  /** Brings these cards to the top, the first named uppermost. */
  stack(cards: readonly Card[]): void {
    cards.forEach((card, depth) => {
      const place = this.size - 1 - depth;
      this.cards[this.cards.lastIndexOf(card, place)] = this.cards[place];
      this.cards[place] = card;
    });
  }
}
