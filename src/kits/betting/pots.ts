import type { Seat } from '../../cards/card';
import { seatsInHand } from './chips';
import type { BettingTable, SeenBetting } from './chips';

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
