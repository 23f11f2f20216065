import { deadwoodAfterLayOffs, deadwoodOf, meldingOf, showdownOf } from '../../authoring';
import type { Card, CardSet, Melding, ReadonlyPile, Seat } from '../../authoring';
import { HAND_SIZE } from './table';
import type { Options, Seen } from './table';

type Cards = ReadonlyPile | CardSet;

export const GAME_BONUS = 100;
export const BONUSES = {
  modern: { gin: 25, bigGin: 31, undercut: 25, box: 25 },
  classic: { gin: 20, bigGin: 31, undercut: 10, box: 20 },
};

/** What a knock scores: for the knocker, or if negative for the defender. */
export function pointsOfKnock(knocker: Cards, defender: Cards, options: Options): number {
  const { gin, bigGin, undercut } = BONUSES[options.scoring];
  const deadwood = deadwoodOf(knocker);
  if (deadwood === 0) return (knocker.size > 10 ? bigGin : gin) + deadwoodOf(defender);
  const lead = deadwoodAfterLayOffs(knocker, defender) - deadwood;
  return lead > 0 ? lead : lead - undercut;
}

/** The bonus at the end of the game for the rounds that a seat has won. */
export function boxesOf(t: Seen, seat: Seat): number {
  return BONUSES[t.options.scoring].box * t.lasting.roundsWon[seat];
}

/** The knocker's hand and the defender's, as they are shown. Nothing is laid off against gin. */
export function shownHands(t: Seen): [Melding, Melding] {
  const knocker = t.hands[t.vars.knocker];
  const defender = t.hands[t.seatAfter(t.vars.knocker)];
  if (deadwoodOf(knocker) > 0) return showdownOf(knocker, defender);
  return [meldingOf(knocker), meldingOf(defender)];
}

export function isBigGin(hand: Cards, options: Options): boolean {
  return options['big-gin'] && hand.size > HAND_SIZE && deadwoodOf(hand) === 0;
}

export function hasBigGin(t: Seen): boolean {
  return isBigGin(t.hand, t.options);
}

/** The discard that leaves least deadwood. */
export function cheapestDiscard(hand: CardSet, taken: Card): Card {
  return hand.best((card) => (card === taken ? -Infinity : -deadwoodOf(hand, card)));
}

export function bestKnock(t: Seen): Card {
  return cheapestDiscard(t.hand.toSet(), t.vars.taken);
}
