import type { Seat } from '../../cards/card';
import type { Table } from '../run/table';
import { sees } from './seen';

/** More than any sensible turn, or a pass through two decks, needs. */
const LENGTH = 500;

function mixed(key: number, value: number): number {
  const product = Math.imul(key ^ value, 0x85ebca6b);
  return product ^ (product >>> 15);
}

/** A number that stands for the cards as a seat sees them. */
export function keyOfCards({ piles }: Table, seat: Seat): number {
  let key = 1;
  for (const pile of piles) {
    key = mixed(key, pile.size);
    if (sees(seat, pile.seenBy)) key = mixed(key, pile.key);
  }
  return key;
}

/**
 * A number that stands for the position after a move. Variables count only if no card has moved,
 * or else a counter of moves would make every position new.
 */
export function keyOfPosition(t: Table, seat: Seat, cardsBefore: number | undefined): number {
  let key = keyOfCards(t, seat);
  if (key !== cardsBefore) return key;
  const rest = JSON.stringify([t.phase, t.vars, t.lasting, t.points]);
  for (let i = 0; i < rest.length; i++) key = mixed(key, rest.charCodeAt(i));
  return key;
}

/** The positions from which one seat has moved, since anyone else did. */
export class Visits {
  private seat: Seat | undefined = undefined;
  private keys: number[] = [];
  private cards: number | undefined = undefined;

  clear(): void {
    this.keys = [];
    this.cards = undefined;
  }

  /** A move is about to run. */
  add(t: Table): void {
    if (t.turn !== this.seat) this.clear();
    this.seat = t.turn;
    this.keys.push(keyOfPosition(t, t.turn, this.cards));
    this.cards = keyOfCards(t, t.turn);
    if (this.keys.length > LENGTH) this.keys.shift();
  }

  /** With the present position. */
  of(seat: Seat, t: Table): number[] {
    if (seat !== this.seat) return [keyOfCards(t, seat)];
    return [...this.keys, keyOfPosition(t, seat, this.cards)];
  }
}
