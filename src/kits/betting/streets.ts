// Whose turn it is on a street, and when the street is over.

import type { Seat } from '../../cards/card';
import { canBet, stake } from './chips';
import type { BettingTable } from './chips';

/** Blinds that were staked before this count as bets, and the least bet must then be matched. */
export function startStreet(t: BettingTable, leastBet: number): void {
  const highest = Math.max(...t.vars.bets);
  t.vars.toMatch = highest > 0 ? Math.max(highest, leastBet) : 0;
  t.vars.fullRaise = leastBet;
  t.vars.lastBettor = -1;
}

/** Gives the turn to the first seat from `first` that has something to decide, if there is one. */
export function passTurn(t: BettingTable, first: Seat): boolean {
  const { vars } = t;
  const isContested = countBettors(t) > 1;
  // The last seat with chips need not make up a blind that was posted short.
  if (!isContested) vars.toMatch = Math.max(...vars.bets);
  for (let places = 0; places < t.seats; places++) {
    const seat = t.seatAfter(first, places);
    const isDue = vars.bets[seat] < vars.toMatch || (isContested && !vars.acted[seat]);
    if (!isDue || !canBet(t, seat)) continue;
    t.turn = seat;
    return true;
  }
  return false;
}

export function endStreet(t: BettingTable): void {
  returnUncalled(t);
  t.vars.bets.fill(0);
  t.vars.acted.fill(false);
  t.vars.toMatch = 0;
}

function countBettors(t: BettingTable): number {
  let count = 0;
  for (let seat = 0; seat < t.seats; seat++) if (canBet(t, seat)) count++;
  return count;
}

function returnUncalled(t: BettingTable): void {
  const { bets } = t.vars;
  const bettor = bets.indexOf(Math.max(...bets));
  const called = bets.reduce(
    (most, bet, seat) => (seat === bettor ? most : Math.max(most, bet)),
    0,
  );
  const uncalled = bets[bettor] - called;
  if (uncalled === 0) return;
  stake(t, bettor, -uncalled);
  t.say('{You} take{s} back {n:chip} that nobody called.', bettor, uncalled);
}
