import {
  CardCounter,
  CardSet,
  SPADES,
  meritOf,
  partnerOf,
  sortCards,
  suitOf,
} from '../../../authoring';
import type { Card, Policy, Seat } from '../../../authoring';
import { RANKING, TRICKS, isOnNil, shortfallOf } from '../rules';
import type { Seen, Table } from '../rules';
import { soundBid } from './bidding';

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
