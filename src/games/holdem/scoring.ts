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

/** The seats of the small blind and the big one. A small blind who is out posts nothing. */
export function blindSeats({ lasting }: Seen): [small: Seat, big: Seat] {
  return [lasting.smallBlind, lasting.bigBlind];
}
