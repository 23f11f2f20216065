// Where the chips are, and what the seat to act may do with its own.

import type { Seat } from '../../cards/card';
import type { Seen } from '../../engine/table/seen';
import type { Table } from '../../engine/table/table';
import { perSeat } from '../../engine/table/variables';
import type { VarsOf } from '../../engine/table/variables';

/** The variables that betting needs: `vars: { ...BETTING_VARS }`. Set `stacks` in the deal. */
export const BETTING_VARS = {
  /** The chips that each seat has left to bet. */
  stacks: perSeat(0),
  /** What each has put in on this street, which is one round of betting. */
  bets: perSeat(0),
  /** What each has put in since the deal, this street included. */
  staked: perSeat(0),
  /** Whether each has had a turn on this street. */
  acted: perSeat(false),
  /** The bet that a call matches. */
  toMatch: 0,
  /** The least that a raise adds: the last full raise, or at first the least bet. */
  fullRaise: 0,
  /** The last seat to bet or raise on this street, or -1. A blind does not count. */
  lastBettor: -1,
};

/** Any table that has `BETTING_VARS`. A seat that has folded `sitsOut`. */
export type BettingTable = Pick<
  Table<VarsOf<typeof BETTING_VARS>>,
  'seats' | 'vars' | 'turn' | 'out' | 'sitsOut' | 'seatAfter' | 'award'
> & {
  readonly dealer: { readonly seat: Seat };
  readonly phase: string;
  readonly options: object;
  say(line: string, seat?: Seat, value?: number): void;
};

/** Such a table, or one seat's view of it. */
export type SeenBetting = Seen<BettingTable>;

/** A seat that this very hand has put out still counts, so that its pot can be shown. */
function isInHand(t: SeenBetting, seat: Seat): boolean {
  return !t.sitsOut[seat] && (!t.out[seat] || t.vars.staked[seat] > 0);
}

export function canBet(t: SeenBetting, seat: Seat): boolean {
  return isInHand(t, seat) && t.vars.stacks[seat] > 0;
}

/** The seats that have not folded, all in or not, from the dealer's left. */
export function seatsInHand(t: SeenBetting): Seat[] {
  const seats: Seat[] = [];
  for (let places = 1; places <= t.seats; places++) {
    const seat = t.seatAfter(t.dealer.seat, places);
    if (isInHand(t, seat)) seats.push(seat);
  }
  return seats;
}

/** Every chip put in since the deal. */
export function potTotal(t: SeenBetting): number {
  let total = 0;
  for (let seat = 0; seat < t.seats; seat++) total += t.vars.staked[seat];
  return total;
}

/** What the seat to act must add to stay in: 0 if it may check, and never more than it has. */
export function costOfCall({ vars, turn }: SeenBetting): number {
  return Math.min(vars.toMatch - vars.bets[turn], vars.stacks[turn]);
}

/** The total for this street with which a seat is all in. */
export function allInTotal({ vars }: SeenBetting, seat: Seat): number {
  return vars.bets[seat] + vars.stacks[seat];
}

/**
 * The total of a raise by this share of the pot as it would be after a call, brought within what
 * the seat to act may raise to. A share of 0 gives the least raise, and `Infinity` all its chips.
 */
export function raiseTotal(t: SeenBetting, shareOfPot: number): number {
  const { toMatch, fullRaise } = t.vars;
  const raise = Math.floor(shareOfPot * Math.max(1, potTotal(t) + costOfCall(t)));
  return Math.min(toMatch + Math.max(raise, fullRaise), allInTotal(t, t.turn));
}

/** Whether the seat to act may bet or raise. */
export function canRaise(t: SeenBetting): boolean {
  return whyNoRaise(t) === '';
}

export function whyNoRaise(t: SeenBetting): string {
  const { acted, bets, toMatch, fullRaise } = t.vars;
  if (allInTotal(t, t.turn) <= toMatch) return 'a call takes all your chips';
  if (!canRaiseBeCalled(t)) return 'nobody else could put in any more';
  const isReopened = !acted[t.turn] || toMatch - bets[t.turn] >= fullRaise;
  return isReopened ? '' : 'there has been no full raise since you acted';
}

/** Whether any opponent of the seat to act could put in more than the bet to match. */
function canRaiseBeCalled(t: SeenBetting): boolean {
  for (let seat = 0; seat < t.seats; seat++) {
    if (seat !== t.turn && isInHand(t, seat) && allInTotal(t, seat) > t.vars.toMatch) return true;
  }
  return false;
}

/** Moves chips from a seat's stack to its bet, as for a blind: all it has, if that is less. */
export function stake({ vars }: BettingTable, seat: Seat, chips: number): number {
  const paid = Math.min(chips, vars.stacks[seat]);
  vars.stacks[seat] -= paid;
  vars.bets[seat] += paid;
  vars.staked[seat] += paid;
  return paid;
}

export interface Pot {
  /** "pot" if it is the only one, else "main pot" and "side pot", or "side pot 1" and so on. */
  readonly name: string;
  readonly chips: number;
  /** Those who can win it, from the dealer's left. */
  readonly seats: readonly Seat[];
}

/** The main pot, then the side pots. A seat that is all in wins from each only what it put in. */
export function potsOf(t: SeenBetting): Pot[] {
  const { staked } = t.vars;
  const inHand = seatsInHand(t);
  const most = Math.max(...staked);
  const reachOf = (seat: Seat): number => (t.vars.stacks[seat] > 0 ? most : staked[seat]);
  const limits = [...new Set(inHand.map(reachOf))].sort((a, b) => a - b);
  const upTo = (limit: number): number => staked.reduce((sum, c) => sum + Math.min(c, limit), 0);
  return limits.map((limit, index) => ({
    name: nameOf(index, limits.length),
    chips: upTo(index === limits.length - 1 ? most : limit) - upTo(limits[index - 1] ?? 0),
    seats: inHand.filter((seat) => reachOf(seat) >= limit),
  }));
}

function nameOf(index: number, pots: number): string {
  if (index === 0) return pots === 1 ? 'pot' : 'main pot';
  return pots === 2 ? 'side pot' : `side pot ${index}`;
}

/**
 * Gives each pot to the seats in it that have the greatest value, and awards every seat what it won
 * less what it staked. Odd chips go one each from the dealer's left. The variables stay as they
 * were, so that the pots can still be shown. An unchallenged seat's value is not asked for.
 */
export function awardPots(t: BettingTable, valueOf: (seat: Seat) => number): void {
  for (let seat = 0; seat < t.seats; seat++) t.award(seat, -t.vars.staked[seat]);
  for (const pot of potsOf(t)) {
    const values = pot.seats.map(pot.seats.length > 1 ? valueOf : () => 0);
    const best = Math.max(...values);
    share(
      t,
      pot,
      pot.seats.filter((_, i) => values[i] === best),
    );
  }
}

function share(t: BettingTable, { name, chips }: Pot, winners: readonly Seat[]): void {
  const pot = /\d/.test(name) ? name : `the ${name}`;
  const line =
    winners.length > 1 ? `{You} share{s} ${pot}: {n:chip}.` : `{You} win{s} ${pot}: {n:chip}.`;
  winners.forEach((seat, index) => {
    const won = Math.floor(chips / winners.length) + (index < chips % winners.length ? 1 : 0);
    t.award(seat, won);
    t.say(line, seat, won);
  });
}
