// What thirteen cards are worth before the play. The weights were tuned by self-play.

import { ACE, JACK, KING, QUEEN, SPADES, partnerOf } from '../../../authoring';
import type { CardSet, Rank, ReadonlyPile } from '../../../authoring';
import { NIL, NO_BID, TRICKS, contractOf } from '../rules';
import type { Seen } from '../rules';

type Cards = ReadonlyPile | CardSet;

/** In tricks. A plain king or queen needs smaller cards to wait behind, but few enough to be followed. */
const PLAIN_ACE = 0.91;
const PLAIN_KING = 0.66;
const PLAIN_QUEEN = 0.34;
const LOSS_PER_EXTRA_CARD = 0.18;
/** A spade honour with too few others to wait behind keeps this share of its worth. */
const BARE = 0.18;
const SPADE_QUEEN = 0.69;
const SPADE_JACK = 0.29;
const LONG_SPADE = 0.34;
const ANY_SPADE = 0.16;
const RUFF = 0.31;

/** The chance that a nil fails for each rank by which a card is higher than is safe. */
const RISK_PER_RANK = 0.14;
/** The highest safe rank for the lowest card of a plain suit, and the rise for each card after. */
const SAFE_LOWEST = 5;
const SAFE_STEP = 3;
/** The chance that the ace of spades sinks a nil is 1, and each rank lower has this share of it. */
const SPADE_RISK_STEP = 0.65;
/** For each spade after the third. */
const LONG_SPADE_RISK = 0.9;

function lengthOf(ranks: number): number {
  let length = 0;
  for (let rest = ranks; rest !== 0; rest &= rest - 1) length++;
  return length;
}

/** 1 or 0. */
function held(ranks: number, rank: Rank): number {
  return (ranks >> rank) & 1;
}

function plainTricks(ranks: number, length: number): number {
  const king = held(ranks, KING) * PLAIN_KING * (length > 1 ? 1 : BARE);
  const queen = held(ranks, QUEEN) * PLAIN_QUEEN * (length > 2 ? 1 : BARE);
  const ace = held(ranks, ACE) * PLAIN_ACE;
  const loss = LOSS_PER_EXTRA_CARD * Math.max(0, length - 3);
  return ace * (1 - loss / 3) + (king + queen) * Math.max(0, 1 - loss);
}

function spadeTricks(ranks: number, length: number): number {
  const king = held(ranks, KING) * (length > 1 ? 1 : BARE);
  const queen = held(ranks, QUEEN) * SPADE_QUEEN * (length > 2 ? 1 : BARE);
  const jack = held(ranks, JACK) * SPADE_JACK * (length > 3 ? 1 : BARE);
  const small = ANY_SPADE * length + LONG_SPADE * Math.max(0, length - 3);
  return Math.min(length, held(ranks, ACE) + king + queen + jack + small);
}

/** The tricks that a hand takes on average. */
export function expectedTricks(hand: Cards): number {
  const spades = lengthOf(hand.ranksIn(SPADES));
  let plain = 0;
  let shortage = 0;
  for (let suit = 0; suit < SPADES; suit++) {
    const ranks = hand.ranksIn(suit);
    const length = lengthOf(ranks);
    plain += plainTricks(ranks, length);
    shortage += Math.max(0, 3 - length);
  }
  const ruffs = RUFF * Math.min(shortage, spades);
  return plain + Math.min(spades, spadeTricks(hand.ranksIn(SPADES), spades) + ruffs);
}

/** The ranks as bits with the ace above the king. */
function acesHigh(ranks: number): number {
  return (ranks & ~(1 << ACE)) | (held(ranks, ACE) << (KING + 1));
}

/** Only the lowest three matter: a suit is seldom led a fourth time before it can be thrown. */
function plainSafety(ranks: number): number {
  let safety = 1;
  for (let rest = acesHigh(ranks), i = 0; rest !== 0 && i < 3; rest &= rest - 1, i++) {
    const excess = 31 - Math.clz32(rest & -rest) - SAFE_LOWEST - SAFE_STEP * i;
    safety *= Math.max(0, 1 - RISK_PER_RANK * Math.max(0, excess));
  }
  return safety;
}

function spadeSafety(ranks: number): number {
  const length = lengthOf(ranks);
  let safety = length > 3 ? (1 - LONG_SPADE_RISK) ** (length - 3) : 1;
  for (let rank = KING + 1, risk = 1; rank > 6; rank--, risk *= SPADE_RISK_STEP) {
    safety *= 1 - risk * held(acesHigh(ranks), rank);
  }
  return safety;
}

/** Roughly the chance that a hand can lose every trick. */
export function chanceOfNil(hand: Cards): number {
  let chance = spadeSafety(hand.ranksIn(SPADES));
  for (let suit = 0; suit < SPADES; suit++) chance *= plainSafety(hand.ranksIn(suit));
  return chance;
}

const USUAL_BID = 3;
/** The tricks that a hand loses for each one that an earlier bid has above the usual. */
const CROWDING = 0.12;
/** Falling short costs more than a bag, so a bid is this much under what is expected. */
const CAUTION = 0.31;
/** The least chance at which a nil is bid, and what each trick that it gives up adds to that. */
const NIL_THRESHOLD = 0.19;
const NIL_PER_TRICK = 0.13;
/** What each trick of the partner's bid, above the usual, adds to a nil's chance. */
const COVER = 0.06;

/** The tricks that the hand should take, given the strength that the others have claimed. */
function tricksInView(t: Seen): number {
  let tricks = expectedTricks(t.hand);
  for (const bid of t.vars.bids) if (bid !== NO_BID) tricks -= CROWDING * (bid - USUAL_BID);
  return tricks;
}

/** The bid if the hand is not to go nil. */
export function positiveBid(t: Seen): number {
  const bid = Math.max(1, Math.round(tricksInView(t) - CAUTION));
  return Math.min(bid, TRICKS - contractOf(t, t.seat));
}

export function soundBid(t: Seen): number {
  const partners = t.vars.bids[partnerOf(t, t.seat)];
  const bid = positiveBid(t);
  const cover = partners === NO_BID ? 0 : COVER * (partners - USUAL_BID);
  const isNil =
    partners !== NIL && chanceOfNil(t.hand) + cover > NIL_THRESHOLD + NIL_PER_TRICK * bid;
  return isNil ? NIL : bid;
}
