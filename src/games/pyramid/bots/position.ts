import { KING, NO_CARD, rankOf } from '../../../authoring';
import type { Card, PlacePlan, Puzzle } from '../../../authoring';

/** Where the cards lie. */
export interface Deal {
  readonly plan: readonly PlacePlan[];
  /** By place, with `NO_CARD` where one has gone. */
  readonly pyramid: readonly Card[];
  /** Both in the order of drawing. */
  readonly waste: readonly Card[];
  readonly deck: readonly Card[];
  /** How often the waste may still be turned over; `Infinity` for no limit. */
  readonly redeals: number;
}

// The state: a bit for each card left in the pyramid and in the talon, and how far the drawing is.
const [PYRAMID, TALON, DRAWING] = [0, 1, 2];
/** Cards are numbered by their places, and from here on by their order in the talon. */
const FIRST_OF_TALON = 32;
const CARD_BITS = 6;

/**
 * Pyramid for the solver. The waste and the deck are one row, the talon, whose order never changes.
 * Drawing is no move of its own, and the talon has no kings, since each can go as it comes up.
 */
export class Position implements Puzzle {
  readonly state = new Int32Array(3);
  private readonly cards: Card[] = [];
  /** As bits: by place, those that cover it; by rank, its cards in the pyramid and in the talon. */
  private readonly covers: number[];
  private readonly inPyramid = new Int32Array(KING + 1);
  private readonly inTalon = new Int32Array(KING + 1);
  private readonly isLimited: boolean;

  constructor({ plan, pyramid, waste, deck, redeals }: Deal) {
    const [turned, rest] = [waste, deck].map((cards) => cards.filter((c) => rankOf(c) !== KING));
    this.covers = plan.map(({ coveredBy }) => coveredBy.reduce((bits, i) => bits | (1 << i), 0));
    this.isLimited = redeals !== Infinity;
    pyramid.forEach((card, i) => card !== NO_CARD && this.lay(card, i));
    [...turned, ...rest].forEach((card, i) => this.lay(card, FIRST_OF_TALON + i));
    if (this.isLimited) this.state[DRAWING] = (redeals << CARD_BITS) | turned.length;
  }

  isWon(): boolean {
    return this.state[PYRAMID] === 0;
  }

  /** Pairs of the pyramid first, and then those that need the least drawing. */
  moves(): number[] {
    const free = this.uncovered();
    const kings = free & this.inPyramid[KING];
    if (kings !== 0) return [moveOf(highest(kings), highest(kings))];
    const moves: number[] = [];
    let wanted = 0;
    for (let rest = free; rest !== 0; rest ^= 1 << highest(rest)) {
      const rank = KING - rankOf(this.cards[highest(rest)]);
      addPairs(moves, highest(rest), rest & this.inPyramid[rank]);
      const partners = this.state[TALON] & this.inTalon[rank];
      // With no limit the talon's cards of one rank are as good as each other.
      wanted |= this.isLimited ? partners : partners & -partners;
    }
    const thisPass = -1 << Math.max(0, this.turned - 1);
    this.addTalonPairs(moves, wanted & thisPass, free);
    if (this.state[DRAWING] >> CARD_BITS > 0) this.addTalonPairs(moves, wanted & ~thisPass, free);
    return moves;
  }

  play(move: number): void {
    const [one, other] = endsOf(move);
    const { state } = this;
    state[PYRAMID] &= ~(1 << other);
    if (one < FIRST_OF_TALON) return void (state[PYRAMID] &= ~(1 << one));
    const index = one - FIRST_OF_TALON;
    state[TALON] ^= 1 << index;
    if (!this.isLimited) return;
    const redeals = (state[DRAWING] >> CARD_BITS) - Number(index < this.turned - 1);
    state[DRAWING] = (redeals << CARD_BITS) | (highest(state[TALON] & ((1 << index) - 1)) + 1);
  }

  /** The pair, or the king. */
  cardsOf(move: number): Card[] {
    return [...new Set(endsOf(move))].map((number) => this.cards[number]);
  }

  /** One more than the index of the waste's top card. */
  private get turned(): number {
    return this.state[DRAWING] & ((1 << CARD_BITS) - 1);
  }

  private lay(card: Card, number: number): void {
    const isInTalon = number >= FIRST_OF_TALON;
    const bit = 1 << (number % FIRST_OF_TALON);
    this.cards[number] = card;
    this.state[isInTalon ? TALON : PYRAMID] |= bit;
    (isInTalon ? this.inTalon : this.inPyramid)[rankOf(card)] |= bit;
  }

  private uncovered(): number {
    const left = this.state[PYRAMID];
    let free = 0;
    for (let i = 0; i < this.covers.length; i++) if ((left & this.covers[i]) === 0) free |= 1 << i;
    return free & left;
  }

  private addTalonPairs(moves: number[], talon: number, free: number): void {
    for (let rest = talon; rest !== 0; rest &= rest - 1) {
      const number = FIRST_OF_TALON + highest(rest & -rest);
      addPairs(moves, number, free & this.inPyramid[KING - rankOf(this.cards[number])]);
    }
  }
}

function addPairs(moves: number[], one: number, places: number): void {
  for (let rest = places; rest !== 0; rest ^= 1 << highest(rest))
    moves.push(moveOf(one, highest(rest)));
}

/** The second card is always of the pyramid. A king is both. */
function moveOf(one: number, other: number): number {
  return (one << CARD_BITS) | other;
}

function endsOf(move: number): [number, number] {
  return [move >> CARD_BITS, move & ((1 << CARD_BITS) - 1)];
}

/** -1 if no bit is set. */
function highest(bits: number): number {
  return 31 - Math.clz32(bits);
}
