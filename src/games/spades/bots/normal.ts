// What thirteen cards are worth before the play. The weights were tuned by self-play.

import {
  ACE,
  CardCounter,
  CardSet,
  JACK,
  KING,
  QUEEN,
  SPADES,
  meritOf,
  partnerOf,
  sortCards,
  suitOf,
} from '../../../authoring';
import type { Card, Policy, Rank, ReadonlyPile, Seat } from '../../../authoring';
import { NIL, NO_BID, RANKING, TRICKS, contractOf, isOnNil, shortfallOf } from '../rules';
import type { Seen, Table } from '../rules';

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

/** With no more tricks than this to spare, the other side's contract is worth attacking. */
const SPARE_TO_ATTACK = 2;

const SPADES_DOWNWARDS = sortCards(CardSet.suit(SPADES), { aces: 'high' }).reverse();

/** What the seat is playing for. */
type Aim = 'nil' | 'cover' | 'break nil' | 'tricks' | 'no bags';

/** The cards, the bids and the seat's aim. One object is read afresh for each move of a playout. */
export class Position {
  readonly counter = new CardCounter();
  aim: Aim = 'tricks';
  /** The tricks that the side still needs, or 0 if it can no longer get them. */
  needed = 0;
  /** With the aims `cover` and `break nil`: whose nil it is, and whether its card is winning. */
  nilSeat: Seat = 0;
  nilIsWinning = false;
  /** Whether the side has a use for more tricks. */
  wantsTricks = true;

  read(t: Seen): this {
    const left = TRICKS - t.vars.tricks;
    const ours = shortfallOf(t, t.seat);
    const theirs = shortfallOf(t, t.seatAfter(t.seat));
    this.counter.read(t, RANKING);
    this.needed = ours > left ? 0 : ours;
    const spare = left - this.needed - theirs;
    const canSet = theirs > 0 && theirs <= left && spare <= SPARE_TO_ATTACK;
    this.wantsTricks = this.needed > this.sureTricks(t) || canSet || !t.options.bags;
    this.aim = this.aimAt(t);
    this.nilIsWinning = t.trick.size > 0 && t.vars.taker === this.nilSeat;
    return this;
  }

  /** The spades that nothing unseen or in this trick can beat. Each must win when it is played. */
  private sureTricks({ hand }: Seen): number {
    const { counter } = this;
    let sure = 0;
    for (const card of SPADES_DOWNWARDS) {
      if (!hand.has(card)) continue;
      if (counter.above(card) > 0 || !counter.wins(card)) break;
      sure++;
    }
    return sure;
  }

  private aimAt(t: Seen): Aim {
    if (isOnNil(t, t.seat)) return 'nil';
    this.nilSeat = partnerOf(t, t.seat);
    if (isOnNil(t, this.nilSeat)) return 'cover';
    const left = t.seatAfter(t.seat);
    this.nilSeat = isOnNil(t, left) ? left : partnerOf(t, left);
    if (isOnNil(t, this.nilSeat)) return 'break nil';
    return this.wantsTricks ? 'tricks' : 'no bags';
  }
}

// How good each card is to play, for each aim. Ratings are comparable only within one position.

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

// Shared by every call, to spare playouts the allocation.
const position = new Position();
const rate = (card: Card): number => rating(position, card);

/** A club player: counts cards, reads the bids, covers and attacks nils, and dodges bags. */
export const normal: Policy<Table> = (t, moves) => {
  if (t.phase === 'bidding') return moves.of('bid', soundBid(t));
  position.read(t);
  return moves.of('play', moves.cards('play').best(rate));
};
