// What five cards are worth with a suit as trumps, roughly in tricks. The weights were tuned by
// self-play, with those of `calling.ts`.

import { ACE, CardSet, JACK, KING, QUEEN, SUITS } from '../../../authoring';
import type { Card, Rank, Suit } from '../../../authoring';
import { RANKINGS, sameColourAs } from '../scoring';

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
export function bestDiscard(six: CardSet, trumps: Suit): Card {
  const ranking = RANKINGS[trumps];
  return six.best(
    (card) => strengthOf(six.without(CardSet.of(card)), trumps) - PER_RANK * ranking.heightOf(card),
  );
}
