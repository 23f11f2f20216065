import { CardCounter, CardSet, SPADES, partnerOf, sortCards } from '../../../authoring';
import type { Seat } from '../../../authoring';
import { RANKING, isOnNil, shortfallOf } from '../scoring';
import { TRICKS } from '../table';
import type { Seen } from '../table';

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
