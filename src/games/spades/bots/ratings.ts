// How good each card is to play, for each aim. Ratings are comparable only within one position.

import { SPADES, meritOf, suitOf } from '../../../authoring';
import type { Card, CardCounter } from '../../../authoring';
import type { Position } from './position';

/** Enough to settle a choice, whatever the finer points. */
const DECISIVE = 3;
/** How much more awkward a spade is than another card, to a hand that wants no trick. */
const SPADE_DANGER = 0.89;
/** How much each lower card of its suit takes from a card's danger. */
const GUARD = 0.12;
/** What it costs to lead a spade when tricks are wanted, less a share for each one held. */
const SPADE_LEAD = 0.13;
const SPADE_LEAD_PER_CARD = 0.12;
/** What it is worth to keep a partner's nil from winning, beside a card's usual merit. */
const COVERING = 2.82;
/** What it is worth to stay low in front of an opponent's nil. */
const UNDERCUTTING = 1.19;

export function rating(p: Position, card: Card): number {
  const { counter } = p;
  if (p.aim === 'tricks') return forTricks(counter, card);
  if (p.aim === 'cover') return forCover(p, card);
  if (p.aim === 'break nil') return againstNil(p, card);
  // A bag that the partner is sure of costs nothing more to take.
  const isFree = p.aim === 'no bags' && counter.isLast && counter.partnerIsWinning;
  return isFree ? dangerOf(counter, card) : forNoTrick(counter, card);
}

function forTricks(counter: CardCounter, card: Card): number {
  const isSpadeLead = counter.isLeading && suitOf(card) === SPADES;
  const cost = isSpadeLead ? SPADE_LEAD - SPADE_LEAD_PER_CARD * counter.length(SPADES) : 0;
  return meritOf(counter, card) - cost;
}

/** From 0 for the lowest card still in play to 1 for the highest. */
function heightOf(counter: CardCounter, card: Card): number {
  return counter.below(card) / Math.max(1, counter.outstanding(suitOf(card)));
}

/** How likely a card is to be left holding a trick, if it is kept. */
function dangerOf(counter: CardCounter, card: Card): number {
  if (suitOf(card) === SPADES) return heightOf(counter, card) + SPADE_DANGER;
  const guards = suitOf(card) === counter.led ? 0 : counter.guards(card);
  return heightOf(counter, card) - GUARD * guards + counter.ranking.heightOf(card) / 100;
}

/** Sheds the most awkward card that loses. If all win, it hopes to be overtaken, unless it is last. */
function forNoTrick(counter: CardCounter, card: Card): number {
  if (!counter.wins(card)) return DECISIVE + dangerOf(counter, card);
  if (counter.isLast) return dangerOf(counter, card);
  const isAlone = counter.outstanding(suitOf(card)) === 0;
  return isAlone ? -DECISIVE : -heightOf(counter, card) - counter.ranking.heightOf(card) / 100;
}

function forCover(p: Position, card: Card): number {
  const { counter } = p;
  if (p.nilIsWinning) return (counter.wins(card) ? DECISIVE : 0) + meritOf(counter, card);
  // Once the nil is safe, high cards are kept for later cover unless the contract needs them.
  const merit = p.needed > 0 ? meritOf(counter, card) : -dangerOf(counter, card);
  return counter.isToCome(p.nilSeat) ? merit + COVERING * shelter(p, card) : merit;
}

/** From 0 to 1: the share of the cards that the nil might follow with that could go under the trick. */
function shelter({ counter, nilSeat }: Position, card: Card): number {
  const best = counter.wins(card) ? card : counter.best;
  const led = counter.isLeading ? suitOf(card) : counter.led;
  if (suitOf(best) !== led || counter.chanceOfVoid(nilSeat, led) === 1) return 1;
  return heightOf(counter, best);
}

function againstNil(p: Position, card: Card): number {
  const { counter } = p;
  if (p.nilIsWinning) return forNoTrick(counter, card);
  const usual = p.wantsTricks ? meritOf(counter, card) : dangerOf(counter, card) / DECISIVE;
  return counter.isToCome(p.nilSeat) ? usual - UNDERCUTTING * shelter(p, card) : usual;
}
