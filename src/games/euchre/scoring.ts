// Which card beats which, and what a round is worth.

import { JACK, NO_TRUMPS, Ranking, SPADES, SUITS, cardOf, partnerOf } from '../../authoring';
import type { Seat, Suit } from '../../authoring';
import { SHORT_PACK, TRICKS } from './table';
import type { Seen } from './table';

const TRICKS_TO_MAKE = 3;
export const POINTS = { made: 1, march: 2, loneMarch: 4, euchre: 2 };

/** Clubs and spades are the first suit and the last, and the red suits lie between. */
export function sameColourAs(suit: Suit): Suit {
  return SPADES - suit;
}

function withBowers(trumps: Suit): Ranking {
  const topTrumps = [cardOf(JACK, sameColourAs(trumps)), cardOf(JACK, trumps)];
  return new Ranking({ ranks: SHORT_PACK, trumps, topTrumps });
}

/** By the trump suit. */
export const RANKINGS = SUITS.map(withBowers);
const BEFORE_TRUMPS = new Ranking({ ranks: SHORT_PACK });

export function rankingAt({ vars: { trumps } }: Seen): Ranking {
  return trumps === NO_TRUMPS ? BEFORE_TRUMPS : RANKINGS[trumps];
}

export function sideTricks(t: Seen, seat: Seat): number {
  return t.vars.tricksWon[seat] + t.vars.tricksWon[partnerOf(t, seat)];
}

export function isAlone(t: Seen): boolean {
  return t.sitsOut[partnerOf(t, t.vars.maker)];
}

/** What the round is worth to whichever side has won it. */
export function outcomeOf(t: Seen): keyof typeof POINTS {
  const taken = sideTricks(t, t.vars.maker);
  if (taken < TRICKS) return taken < TRICKS_TO_MAKE ? 'euchre' : 'made';
  return isAlone(t) ? 'loneMarch' : 'march';
}
