import { listOf, rankOf, suitName } from '../../authoring';
import type { Card, Seat } from '../../authoring';
import { bestSuit, tripsWorth, worthAt, worthOf } from './scoring';
import type { Seen, Table } from './table';

// At a round's end seats share a sentence, so that nine take no more lines than two.

/** The seats that were dealt in, whether or not the round has put them out. */
function players(t: Table): Seat[] {
  return t.hands.filter((hand) => hand.size > 0).map((hand) => hand.seat);
}

/** "Robin is out." or "You and Robin are out." A lone seat must be the one that `say` is given. */
function sentence(seats: readonly Seat[], verb: string, verbForOne: string, rest: string): string {
  if (seats.length === 1) return `{You} {${verb}|${verbForOne}} ${rest}`;
  const names = seats.map((seat, i) => `{${i === 0 ? 'Seat' : 'seat'}:${seat}}`);
  return `${listOf(names)} ${verb} ${rest}`;
}

export function handsShown(t: Table): string {
  const bestFirst = players(t).sort((a, b) => worthAt(t, b) - worthAt(t, a));
  return `Hands: ${bestFirst.map((seat) => `{seat:${seat}} ${worthAt(t, seat)}`).join(', ')}.`;
}

export function whoHasThirtyOne(t: Table): string {
  const holders = players(t).filter((seat) => worthAt(t, seat) === 31);
  const others = players(t).filter((seat) => !holders.includes(seat));
  const cost = others.length === 0 ? 'Nobody loses a life.' : 'Everyone without it loses a life.';
  return sentence(holders, 'have', 'has', `thirty-one! ${cost}`);
}

function hasJustGoneOut(t: Table, seat: Seat): boolean {
  return t.out[seat] && t.hands[seat].size > 0;
}

function startsFreeRide(t: Table, seat: Seat): boolean {
  return !t.out[seat] && t.scores[seat] === 0 && t.points[seat] < 0;
}

function whoIsOut(t: Table): string {
  const seats = players(t).filter((seat) => hasJustGoneOut(t, seat));
  return sentence(seats, 'are', 'is', 'out.');
}

function whoRidesFree(t: Table): string {
  const seats = players(t).filter((seat) => startsFreeRide(t, seat));
  return sentence(seats, 'are', 'is', 'on a free ride: one more loss means out.');
}

export function announceWhoIsOut(t: Table): void {
  let out: Seat | undefined;
  let riding: Seat | undefined;
  for (let seat = 0; seat < t.seats; seat++) {
    if (hasJustGoneOut(t, seat)) out = seat;
    if (startsFreeRide(t, seat)) riding = seat;
  }
  if (out !== undefined) t.say(whoIsOut, out);
  if (riding !== undefined) t.say(whoRidesFree, riding);
}

/** "26 in spades" */
export function describeWorth(t: Seen, [a, b, c]: readonly Card[]): string {
  const worth = worthOf(a, b, c, tripsWorth(t));
  const isTrips = worth === tripsWorth(t) && rankOf(a) === rankOf(b) && rankOf(b) === rankOf(c);
  return `${worth} ${isTrips ? 'for three of a kind' : `in ${suitName(bestSuit([a, b, c]))}`}`;
}
