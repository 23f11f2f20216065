// What five cards are worth with a suit as trumps, roughly in tricks. The weights were tuned by
// self-play, with those for calling.

import {
  ACE,
  CardCounter,
  CardSet,
  JACK,
  KING,
  QUEEN,
  SUITS,
  meritOf,
  sameTeam,
  suitOf,
} from '../../../authoring';
import type { Card, Move, Moves, Policy, Rank, Seat, Suit } from '../../../authoring';
import { POINTS, RANKINGS, rankingAt, sameColourAs } from '../rules';
import type { Seen, Table } from '../rules';

const RIGHT_BOWER = 1.05;
const LEFT_BOWER = 0.78;
const TRUMP_ACE = 0.71;
const TRUMP_KING = 0.69;
const TRUMP_QUEEN = 0.66;
const SMALL_TRUMP = 0.6;
const PLAIN_ACE = 0.4;
const PLAIN_KING = 0.08;
/** For each plain suit that the hand lacks, if it has two trumps or more. */
const VOID = 0.29;
/** Of discards that are otherwise alike, the lowest goes. */
const PER_RANK = 0.02;

/** 1 or 0. */
function held(ranks: number, rank: Rank): number {
  return (ranks >> rank) & 1;
}

function trumpValue(ranks: number): number {
  const court = TRUMP_KING * held(ranks, KING) + TRUMP_QUEEN * held(ranks, QUEEN);
  const small = SMALL_TRUMP * (held(ranks, 10) + held(ranks, 9));
  return RIGHT_BOWER * held(ranks, JACK) + TRUMP_ACE * held(ranks, ACE) + court + small;
}

export function strengthOf(hand: CardSet, trumps: Suit): number {
  const own = hand.ranksIn(trumps);
  const left = held(hand.ranksIn(sameColourAs(trumps)), JACK);
  const canRuff = left === 1 ? own !== 0 : (own & (own - 1)) !== 0;
  let strength = trumpValue(own) + LEFT_BOWER * left;
  for (let suit = 0; suit < SUITS.length; suit++) {
    if (suit === trumps) continue;
    const ranks = hand.ranksIn(suit) & ~(suit === sameColourAs(trumps) ? 1 << JACK : 0);
    strength += PLAIN_ACE * held(ranks, ACE) + PLAIN_KING * held(ranks, KING);
    if (ranks === 0 && canRuff) strength += VOID;
  }
  return strength;
}

/** Of the dealer's six cards, the one that leaves the strongest five. */
function bestDiscard(six: CardSet, trumps: Suit): Card {
  const ranking = RANKINGS[trumps];
  return six.best(
    (card) => strengthOf(six.without(CardSet.of(card)), trumps) - PER_RANK * ranking.heightOf(card),
  );
}

// When to call.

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

// The play.

/** What it is worth to lead a trump: to the maker, to the maker's partner and to a defender. */
const MAKERS_LEAD = 0.19;
const PARTNERS_LEAD = 0.26;
const DEFENDERS_LEAD = -0.41;
/** Added for each trump in the hand, and for holding the best one. */
const PER_TRUMP = 0.15;
const BEST_TRUMP = 0.3;

export function countCards(t: Seen, counter = new CardCounter()): CardCounter {
  return counter.read(t, rankingAt(t), t.upcard.size > 0 ? t.upcard : t.buried[t.seat]);
}

function trumpLead(t: Seen, counter: CardCounter, card: Card): number {
  const { maker, trumps, tricks } = t.vars;
  const holding = PER_TRUMP * counter.length(trumps) + (counter.above(card) === 0 ? BEST_TRUMP : 0);
  if (t.seat === maker) return MAKERS_LEAD + holding;
  return holding + (!sameTeam(t, t.seat, maker) ? DEFENDERS_LEAD : tricks < 2 ? PARTNERS_LEAD : 0);
}

function rating(t: Seen, counter: CardCounter, card: Card): number {
  const isTrumpLead = counter.isLeading && counter.ranking.isTrump(card);
  return meritOf(counter, card) + (isTrumpLead ? trumpLead(t, counter, card) : 0);
}

// Shared by every call, to spare playouts the allocation.
const counter = new CardCounter();

/** A club player: weighs its hand and its seat, counts cards, and draws trumps for the makers. */
export const normal: Policy<Table> = (t, moves) => {
  if (t.phase === 'discarding')
    return moves.of('discard', bestDiscard(t.hand.toSet(), t.vars.trumps));
  if (t.phase === 'ordering') return order(t, moves);
  if (t.phase === 'naming') return name(t, moves);
  countCards(t, counter);
  return moves.of(
    'play',
    moves.cards('play').best((card) => rating(t, counter, card)),
  );
};
