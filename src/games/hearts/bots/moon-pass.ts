// A pass that aims for the moon: how it is begun, finished, and recognised later in the deal.

import { CardSet, highRankOf } from '../../../authoring';
import type { Card, Situation } from '../../../authoring';
import { beats } from '../scoring';
import type { Seen, Table } from '../table';
import { moonRating } from './moon';
import { Position } from './position';
import { shortlist } from './shortlist';

/** The least strength that is taken for a try at the moon. An average hand has 10. */
const STRONG = 13;

const SPOT_CARDS = CardSet.where((card) => highRankOf(card) <= 10);

/** 4 for an ace, 3 for a king, 2 for a queen and 1 for a jack. */
function strengthOf(cards: readonly Card[]): number {
  return cards.reduce((sum, card) => sum + Math.max(0, highRankOf(card) - 10), 0);
}

/** A strong hand gives a low card from under a picture or an ace, which a cautious one would give. */
function keepsTheWinners(given: Card, held: readonly Card[]): boolean {
  const above = held.filter((card) => beats(card, given));
  return highRankOf(given) < 10 && strengthOf(above) > 0 && strengthOf(held) >= STRONG;
}

/** Whether only a player who is after the moon would think of giving this card. */
export function givesForTheMoon(t: Seen, p: Position, card: Card): boolean {
  const hand = t.hand.toSet();
  if (hand.and(SPOT_CARDS).size < 3 || !keepsTheWinners(card, [...hand])) return false;
  if (shortlist(p, hand).includes(card)) return false;
  return card === hand.best((each) => moonRating(p, each));
}

/** The next card of a pass that was begun for the moon. Half of such a pass is worse than none. */
export function nextForTheMoon(situation: Situation<Table>): Card | undefined {
  const { t } = situation;
  if (t.passed[t.seat].size === 0) return undefined;
  const dealt = situation.imagine().table;
  dealt.passed[t.seat].moveAll(dealt.hand);
  const p = new Position();
  if (!givesForTheMoon(dealt, p.read(dealt), t.passed[t.seat].at(0))) return undefined;
  p.read(t);
  return (
    t.hand
      .toSet()
      .and(SPOT_CARDS)
      .best((card) => moonRating(p, card)) || undefined
  );
}

/**
 * Judges by the cards given and the thirteen then held, since the history does not tell the cards
 * that a seat received from those that it was dealt.
 */
export function passedForTheMoon({ t, movesThisRound }: Situation<Table>): boolean {
  const own = movesThisRound().filter(({ seat }) => seat === t.seat);
  const cardsOf = (name: string): Card[] =>
    own.filter(({ command }) => command === name).map(({ argument }) => argument as Card);
  const [given, held] = [cardsOf('give'), [...t.hand, ...cardsOf('play')]];
  return (
    given.every((card) => SPOT_CARDS.has(card)) && given.some((card) => keepsTheWinners(card, held))
  );
}
