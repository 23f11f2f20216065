import { ACE, KING, highRankOf, rankName } from '../../cards/card';
import type { Card } from '../../cards/card';
import { pokerKind, pokerValue, ranksOfValue } from './value';
import type { PokerKind } from './value';

/** The best poker hand among some cards. */
export interface PokerHand {
  /** As `pokerValue` gives it. */
  readonly value: number;
  readonly kind: PokerKind;
  /** "two pair, jacks and nines" */
  readonly name: string;
  /** The five that count (all, if there are fewer), the most telling first: 9S 9D AH 7C 4C. */
  readonly cards: readonly Card[];
}

const HIGH_ACE = KING + 1;

const one = (rank: number): string => rankName(rank === HIGH_ACE ? ACE : rank);
const many = (rank: number): string => (rank === 6 ? 'sixes' : `${one(rank)}s`);

/** Each gets the ranks that decide the hand, the most telling first. */
const NAMES: Readonly<Record<PokerKind, (first: number, second: number) => string>> = {
  'high card': (top) => (top === undefined ? 'no cards' : `${one(top)} high`),
  pair: (rank) => `a pair of ${many(rank)}`,
  'two pair': (higher, lower) => `two pair, ${many(higher)} and ${many(lower)}`,
  'three of a kind': (rank) => `three ${many(rank)}`,
  straight: (top) => `a straight to the ${one(top)}`,
  flush: (top) => `a flush, ${one(top)} high`,
  'full house': (three, two) => `a full house, ${many(three)} over ${many(two)}`,
  'four of a kind': (rank) => `four ${many(rank)}`,
  'straight flush': (top) =>
    top === HIGH_ACE ? 'a royal flush' : `a straight flush to the ${one(top)}`,
};

/**
 * Names the best hand among at most seven cards, and picks out the five that count. Of two cards
 * that would do equally, it takes the earlier. To compare hands, `pokerValue` is far faster.
 */
export function pokerHand(cards: readonly Card[]): PokerHand {
  const value = pokerValue(cards);
  const kind = pokerKind(value);
  const ranks = ranksOfValue(value).flat();
  // Ranks that the value leaves out are the rest of a straight, in which the ace can only be low.
  const placeOf = (card: Card): number =>
    ranks.includes(highRankOf(card))
      ? ranks.indexOf(highRankOf(card))
      : 2 * HIGH_ACE - (highRankOf(card) % HIGH_ACE);
  const five = withoutSpares(cards, value).sort((a, b) => placeOf(a) - placeOf(b));
  return { value, kind, name: NAMES[kind](ranks[0], ranks[1]), cards: five };
}

function withoutSpares(cards: readonly Card[], value: number): Card[] {
  let kept = [...cards];
  for (let i = kept.length - 1; i >= 0 && kept.length > 5; i--) {
    const rest = kept.filter((_, index) => index !== i);
    if (pokerValue(rest) === value) kept = rest;
  }
  return kept;
}
