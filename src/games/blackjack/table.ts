import { ACE, CardSet, decimal, defineTable, flag, int, oneOf, pipsOf } from '../../authoring';
import type { ReadonlyPile } from '../../authoring';

export const MAX_HANDS = 4;
export const MAX_BET = 10_000;
const ZEROS = Array.from({ length: MAX_HANDS }, () => 0);

export const table = defineTable({
  seats: 1,
  phases: ['betting', 'insuring', 'playing'],
  pack: ({ decks }) => ({ decks }),
  keepsCards: true,
  /** Each box holds one of the player's hands. The hole card joins `house` when it is turned. */
  piles: { boxes: ['faceUp', MAX_HANDS], house: 'faceUp', hole: 'faceDown', discard: 'faceUp' },
  /** `bets` and `totals` are by box. `box` is the one being played or paid, of `boxes` in use. */
  vars: { bets: ZEROS, totals: ZEROS, box: 0, boxes: 0, insured: false, surrendered: false },
  lasting: { lastBet: 1, shuffleDue: false },
  options: {
    decks: int(6, [1, 8], 'The packs of cards in the shoe.'),
    soft17: oneOf(['stand', 'hit'], 'What the dealer does with a soft 17.'),
    payout: oneOf(['3:2', '6:5', '1:1'], 'What a blackjack pays.'),
    surrender: oneOf(['off', 'late'], 'Whether you may give up a hand for half the bet.'),
    'double-after-split': flag(true, 'Whether you may double a hand that came from a split.'),
    penetration: decimal(0.75, [0, 0.9], 'How much of the shoe is dealt; 0 shuffles every round.'),
    chips: int(100, [1, 1_000_000_000], 'The chips that you start with.'),
    'flat-bets': flag(false, 'Every bet is 1 chip, on credit, so that you never run out.'),
  },
});
export type Table = typeof table.type;
export type Seen = typeof table.seen;
export type Options = Table['options'];

export const ACES = CardSet.rank(ACE);
export const TENS = CardSet.where((card) => pipsOf(card) === 10);

/** Whether an ace is counting as 11. */
export function isSoft(hand: ReadonlyPile): boolean {
  return hand.hasAny(ACES) && hand.sum(pipsOf) <= 11;
}

export function totalOf(hand: ReadonlyPile): number {
  const pips = hand.sum(pipsOf);
  return pips <= 11 && hand.hasAny(ACES) ? pips + 10 : pips;
}

function isAceAndTen(hand: ReadonlyPile): boolean {
  return hand.hasAny(ACES) && hand.hasAny(TENS) && hand.size === 2;
}

export function hasBlackjack(t: Seen): boolean {
  return isAceAndTen(t.boxes[0]) && t.vars.boxes === 1;
}

/** False until the hole card is turned. */
export function dealerHasBlackjack(t: Seen): boolean {
  return isAceAndTen(t.house);
}
