import { ACE, NO_CARD, NO_SEAT, SPADES, highRankOf, suitOf } from '../../../authoring';
import type { Card, Seat, Suit } from '../../../authoring';
import { JACK_OF_DIAMONDS, QUEEN_OF_SPADES, hasJack, pointsIn } from '../rules';
import type { Seen } from '../rules';

const WHOLE_SUIT = 0x1fff;

/** How many cards are in a holding: one suit as 13 bits, from the two up to the ace. */
const SIZES = new Uint8Array(WHOLE_SUIT + 1);
for (let holding = 1; holding <= WHOLE_SUIT; holding++) {
  SIZES[holding] = SIZES[holding >> 1] + (holding & 1);
}

/** At `16 * holders + cards`: the chance that one of so many players has none of so many cards. */
const CHANCE_OF_NONE = Float64Array.from(
  { length: 64 },
  (_, i) => (1 - 1 / Math.max(1, i >> 4)) ** (i & 15),
);

function holdingOf(ranks: number): number {
  return (ranks >> 2) | (((ranks >> ACE) & 1) << 12);
}

function bitOf(card: Card): number {
  return 1 << (highRankOf(card) - 2);
}

/** What a player who counts cards knows. One object is read afresh for each move of a playout. */
export class Position {
  seat: Seat = 0;
  isPassing = false;
  /** How many players have yet to play to this trick, after this one. */
  behind = 0;
  /** Whether another hand holds the queen of spades. */
  queenOut = false;
  hasQueen = false;
  /** Whether another hand holds the jack of diamonds, and it counts. */
  jackOut = false;
  hasJack = false;
  /** From 0 at the first trick to 1 at the last. */
  lateness = 0;
  /** The card that is winning this trick, its player, and what the trick holds. */
  best = NO_CARD;
  taker = NO_SEAT;
  atStake = 0;
  jackAtStake = false;
  /** The seat that has taken all the points so far, and how many points have been taken. */
  soleTaker = NO_SEAT;
  taken = 0;
  private voids: readonly number[] = [];
  private readonly mine = new Int32Array(4);
  /** By suit, what the other three hold. */
  private readonly theirs = new Int32Array(4);

  read(t: Seen): this {
    const { hand, trick, won } = t;
    for (let suit = 0; suit < 4; suit++) {
      const gone =
        trick.ranksIn(suit) |
        won[0].ranksIn(suit) |
        won[1].ranksIn(suit) |
        won[2].ranksIn(suit) |
        won[3].ranksIn(suit);
      this.mine[suit] = holdingOf(hand.ranksIn(suit));
      this.theirs[suit] = WHOLE_SUIT & ~holdingOf(gone) & ~this.mine[suit];
    }
    this.seat = t.seat;
    this.isPassing = t.phase === 'passing';
    this.lateness = t.vars.tricks / 12;
    this.voids = t.vars.voids;
    this.queenOut = this.isOut(QUEEN_OF_SPADES);
    this.hasQueen = hand.has(QUEEN_OF_SPADES);
    this.jackOut = t.options.jack && this.isOut(JACK_OF_DIAMONDS);
    this.hasJack = hasJack(hand, t.options);
    this.readTrick(t);
    this.readTakings(t);
    return this;
  }

  get isLeading(): boolean {
    return this.behind === 3;
  }

  /** From 0 to 1: how near another player has come to the moon. */
  get threat(): number {
    if (this.soleTaker === NO_SEAT || this.soleTaker === this.seat) return 0;
    // The queen is often taken by bad luck, so she counts as only three hearts.
    const hasTakenQueen = this.taken >= 13 && !this.queenOut && !this.hasQueen;
    return Math.min(1, (hasTakenQueen ? this.taken - 10 : this.taken) / 10);
  }

  private isOut(card: Card): boolean {
    return (this.theirs[suitOf(card)] & bitOf(card)) !== 0;
  }

  length(suit: Suit): number {
    return SIZES[this.mine[suit]];
  }

  /** How many of a suit the others hold. */
  outstanding(suit: Suit): number {
    return SIZES[this.theirs[suit]];
  }

  /** How many of the others' cards this one beats. */
  beaten(card: Card): number {
    return SIZES[this.theirs[suitOf(card)] & (bitOf(card) - 1)];
  }

  isHighest(card: Card): boolean {
    return this.theirs[suitOf(card)] < bitOf(card);
  }

  /** The lower cards of its suit in this hand, which can be played in its place. */
  guards(card: Card): number {
    return SIZES[this.mine[suitOf(card)] & (bitOf(card) - 1)];
  }

  /** From 0 for the lowest card still in play to 1 for the highest. */
  height(card: Card): number {
    const beaten = this.beaten(card);
    return beaten === 0 ? 0 : beaten / this.outstanding(suitOf(card));
  }

  /** From 0 to 1: how surely a card that is kept will have to take a trick. */
  danger(card: Card): number {
    const exposed = this.beaten(card) - 2 * this.guards(card);
    return exposed <= 0 ? 0 : exposed / this.outstanding(suitOf(card));
  }

  /** Whether the hand has the ace or king of spades while the queen can still fall on it. */
  fearsQueen(): boolean {
    return this.queenOut && this.mine[SPADES] > bitOf(QUEEN_OF_SPADES);
  }

  /** The chance that a winning card stays so, if those behind play under it whenever they can. */
  chanceToHold(card: Card): number {
    const suit = suitOf(card);
    const beaten = this.beaten(card);
    const outstanding = this.outstanding(suit);
    if (this.isLeading && beaten === 0) return outstanding === 0 ? 1 : 0;
    const row = 16 * this.holders(suit, 3);
    const ducks = 1 - CHANCE_OF_NONE[row + beaten] + CHANCE_OF_NONE[row + outstanding];
    let chance = 1;
    for (let left = this.holders(suit, this.behind); left > 0; left--) chance *= ducks;
    return chance;
  }

  /** The chance that someone behind cannot follow suit. */
  chanceOfDiscard(suit: Suit): number {
    if (this.holders(suit, this.behind) < this.behind) return 1;
    const each = CHANCE_OF_NONE[16 * this.holders(suit, 3) + this.outstanding(suit)];
    return Math.min(1, each * this.behind);
  }

  /** How open a trick in this suit is to having the queen thrown on it. */
  chanceOfQueen(suit: Suit): number {
    return this.queenOut && this.lateness > 0 ? this.chanceOfDiscard(suit) : 0;
  }

  /** Whether any card is low enough to lose the lead with. */
  hasExit(): boolean {
    for (let suit = 0; suit < 4; suit++) {
      const lowest = this.mine[suit] & -this.mine[suit];
      const beaten = SIZES[this.theirs[suit] & (lowest - 1)];
      if (beaten < 2 && beaten < this.outstanding(suit)) return true;
    }
    return false;
  }

  /** Whether the hand holds a suit that nobody else does. */
  hasSuitToItself(): boolean {
    for (let suit = 0; suit < 4; suit++) {
      if (this.mine[suit] !== 0 && this.theirs[suit] === 0) return true;
    }
    return false;
  }

  /** The tricks that a suit would lose if it were led from the top, drawing two cards a time. */
  losers(suit: Suit): number {
    let mine = this.mine[suit];
    let theirs = this.theirs[suit];
    let losers = 0;
    while (mine !== 0 && theirs !== 0) {
      const isBeaten = theirs > mine;
      if (isBeaten) losers++;
      mine = isBeaten ? withoutLowest(mine) : withoutHighest(mine);
      theirs = withoutLowest(isBeaten ? withoutHighest(theirs) : withoutLowest(theirs));
    }
    return losers;
  }

  private readTrick(t: Seen): void {
    this.behind = 3 - t.trick.size;
    this.best = t.vars.best;
    this.taker = t.vars.taker;
    this.atStake = pointsIn(t.trick);
    this.jackAtStake = hasJack(t.trick, t.options);
  }

  private readTakings({ won }: Seen): void {
    this.taken = 0;
    this.soleTaker = NO_SEAT;
    for (let seat = 0; seat < 4; seat++) {
      const points = pointsIn(won[seat]);
      if (points > 0) this.soleTaker = this.taken === 0 ? seat : NO_SEAT;
      this.taken += points;
    }
  }

  /** How many of the next few players may still hold a suit. */
  private holders(suit: Suit, players: number): number {
    let holders = players;
    for (let i = 1; i <= players; i++) holders -= (this.voids[(this.seat + i) & 3] >> suit) & 1;
    return holders;
  }
}

function withoutLowest(holding: number): number {
  return holding & (holding - 1);
}

function withoutHighest(holding: number): number {
  return holding & ~(0x80000000 >>> Math.clz32(holding));
}
