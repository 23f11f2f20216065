import type { Seat } from '../../authoring';
import type { Options, Seen } from './table';

export function firstStack({ stacks, chips }: Options, seat: Seat): number {
  return stacks[seat] ?? chips;
}

/** The big blind of a hand. It doubles only until it is all the chips at the table. */
export function blindOf({ options, hands }: Seen, round: number): number {
  const { blind, rise, refill } = options;
  const stacks = hands.map((_, seat) => firstStack(options, seat));
  const risen = blind * 2 ** (rise > 0 ? Math.floor((round - 1) / rise) : 0);
  // Two players who were put all in by every deal would watch an endless game with no moves.
  if (refill && stacks.length === 2) return Math.min(risen, ...stacks);
  return Math.min(
    risen,
    Math.max(
      blind,
      stacks.reduce((sum, chips) => sum + chips),
    ),
  );
}

/** The seats that post the small blind and the big one. Of two players, the button is first. */
export function blindSeats(t: Seen): [small: Seat, big: Seat] {
  const fromButton = t.hands.map((_, places) => t.seatAfter(t.dealer.seat, places));
  const [button, second, third] = fromButton.filter((seat) => !t.out[seat]);
  return third === undefined ? [button, second] : [second, third];
}
