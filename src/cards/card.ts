/** A card is a small integer, so equal cards from several decks are equal numbers. */
export type Card = number;
/** `CLUBS`, `DIAMONDS`, `HEARTS` or `SPADES`: 0 to 3. */
export type Suit = number;
/** `ACE` (1) to `KING` (13). */
export type Rank = number;
/** A place at the table, from 0. A person playing alone has seat 0. */
export type Seat = number;

/** Every card of every pack is a number below this. */
export const CARD_CODES = 64;

export const CLUBS: Suit = 0;
export const DIAMONDS: Suit = 1;
export const HEARTS: Suit = 2;
export const SPADES: Suit = 3;
export const SUITS: readonly Suit[] = [CLUBS, DIAMONDS, HEARTS, SPADES];

export const ACE: Rank = 1;
export const JACK: Rank = 11;
export const QUEEN: Rank = 12;
export const KING: Rank = 13;
export const RANKS: readonly Rank[] = [ACE, 2, 3, 4, 5, 6, 7, 8, 9, 10, JACK, QUEEN, KING];

/** The top of an empty pile, or a card whose face is not seen. It is falsy. */
export const NO_CARD: Card = 0;
/** For a variable that names no seat yet, such as the knocker before anyone has knocked. */
export const NO_SEAT: Seat = -1;
/** Written `JK`. Its rank is above every other, and its suit is none of the four. */
export const JOKER: Card = 63;
const JOKER_SUIT: Suit = 4;

const RANK_TEXTS = ' A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const RANK_NAMES = ' ace two three four five six seven eight nine ten jack queen king'.split(' ');
const SUIT_LETTERS = ['C', 'D', 'H', 'S'];
const SUIT_NAMES = ['clubs', 'diamonds', 'hearts', 'spades'];

export function cardOf(rank: Rank, suit: Suit): Card {
  return (suit << 4) | rank;
}

export function suitOf(card: Card): Suit {
  return card === JOKER ? JOKER_SUIT : card >> 4;
}

export function isRed(card: Card): boolean {
  return suitOf(card) === DIAMONDS || suitOf(card) === HEARTS;
}

/** The rank with aces low: 1 to 13. */
export function rankOf(card: Card): Rank {
  return card & 15;
}

/** The rank with aces high: 2 to 14. */
export function highRankOf(card: Card): number {
  const rank = card & 15;
  return rank === ACE ? KING + 1 : rank;
}

/** The usual count: ace 1, pictures 10, others their number. */
export function pipsOf(card: Card): number {
  return Math.min(card & 15, 10);
}

export function rankText(rank: Rank): string {
  return RANK_TEXTS[rank];
}

/** "queen" */
export function rankName(rank: Rank): string {
  return RANK_NAMES[rank];
}

/** "queens", "sixes" */
export function rankPlural(rank: Rank): string {
  return rank === 6 ? 'sixes' : `${rankName(rank)}s`;
}

/** "spades" */
export function suitName(suit: Suit): string {
  return SUIT_NAMES[suit];
}

/** "QS", "10H" */
export function cardText(card: Card): string {
  return card === JOKER ? 'JK' : RANK_TEXTS[rankOf(card)] + SUIT_LETTERS[suitOf(card)];
}

/** "QS 10H 2C" */
export function cardsText(cards: Iterable<Card>): string {
  return Array.from(cards, cardText).join(' ');
}

/** "queen of spades" */
export function cardName(card: Card): string {
  return card === JOKER ? 'joker' : `${rankName(rankOf(card))} of ${suitName(suitOf(card))}`;
}
