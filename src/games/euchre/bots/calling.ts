import { CardSet, SUITS, sameTeam, suitOf } from '../../../authoring';
import type { Move, Moves, Seat, Suit } from '../../../authoring';
import { POINTS, sameColourAs } from '../scoring';
import type { Seen } from '../table';
import { bestDiscard, strengthOf } from './hand-value';

/** The index of the word `alone`, as an argument. */
export const ALONE = 0;

/** The strength that is needed to order: by the dealer, the dealer's partner and an opponent. */
const ORDER_AS_DEALER = 2.33;
const ORDER_AS_PARTNER = 1.8;
const ORDER_AS_OPPONENT = 3.09;
/** How much of the upcard's own worth counts for or against a player who will not get it. */
const UPCARD_SHARE = 0.47;
const USUAL_UPCARD = 0.6;
/** The strength that is needed to name a suit. */
const NAME = 2.01;
/** A dealer who turned a suit down seldom has the jacks of its colour. */
const SAME_COLOUR = 0.2;
/** The strength that is needed to go alone. */
const LONE_HAND = 3.2;

/** The five cards that a seat would play with, if the upcard were ordered. */
export function handIfOrdered(t: Seen, seat: Seat, hand: CardSet): CardSet {
  if (seat !== t.dealer.seat) return hand;
  const six = hand.or(CardSet.of(t.vars.turned));
  return six.without(CardSet.of(bestDiscard(six, suitOf(t.vars.turned))));
}

export function neededToOrder(t: Seen, seat: Seat): number {
  const { turned } = t.vars;
  if (seat === t.dealer.seat) return ORDER_AS_DEALER;
  const shift = UPCARD_SHARE * (strengthOf(CardSet.of(turned), suitOf(turned)) - USUAL_UPCARD);
  return sameTeam(t, seat, t.dealer.seat) ? ORDER_AS_PARTNER - shift : ORDER_AS_OPPONENT + shift;
}

/** By how much a hand is stronger than it need be to name a suit. */
export function marginToName(t: Seen, seat: Seat, hand: CardSet, suit: Suit): number {
  const isNext = suit === sameColourAs(suitOf(t.vars.turned));
  const edge = isNext && !sameTeam(t, seat, t.dealer.seat) ? SAME_COLOUR : 0;
  return strengthOf(hand, suit) + edge - NAME;
}

export function bestSuit(t: Seen, seat: Seat, hand: CardSet): Suit {
  const turned = suitOf(t.vars.turned);
  let best = sameColourAs(turned);
  for (const suit of SUITS) {
    if (suit === turned) continue;
    if (marginToName(t, seat, hand, suit) > marginToName(t, seat, hand, best)) best = suit;
  }
  return best;
}

export function marginToGoAlone(hand: CardSet, trumps: Suit): number {
  return strengthOf(hand, trumps) - LONE_HAND;
}

/** Going alone gains nothing once a march with a partner would win the game. */
export function isWorthGoingAlone({ scores, seat, options }: Seen): boolean {
  return scores[seat] + POINTS.march < options.target;
}

function order(t: Seen, moves: Moves): Move {
  const trumps = suitOf(t.vars.turned);
  const hand = handIfOrdered(t, t.seat, t.hand.toSet());
  if (strengthOf(hand, trumps) < neededToOrder(t, t.seat)) return moves.of('pass');
  const isAlone = isWorthGoingAlone(t) && marginToGoAlone(hand, trumps) > 0;
  return isAlone ? moves.of('order', ALONE) : moves.of('order');
}

function name(t: Seen, moves: Moves): Move {
  const hand = t.hand.toSet();
  const suit = bestSuit(t, t.seat, hand);
  if (marginToName(t, t.seat, hand, suit) < 0 && moves.can('pass')) return moves.of('pass');
  const isAlone = isWorthGoingAlone(t) && marginToGoAlone(hand, suit) > 0;
  return isAlone ? moves.of('name', suit, ALONE) : moves.of('name', suit);
}

export function soundCall(t: Seen, moves: Moves): Move {
  return t.phase === 'ordering' ? order(t, moves) : name(t, moves);
}
