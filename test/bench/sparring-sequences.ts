// Programs that recite de Bruijn sequences, in which every stretch of some length comes just once.

import type { Random } from '../../src/cards/random';
import type { Partner } from './sparring-partners';

/** A random one, as a circuit that leaves each shorter stretch once by each throw (Hierholzer). */
export function deBruijn(length: number, random: Random): number[] {
  const stretches = 3 ** (length - 1);
  const exits = Array.from({ length: stretches }, () => [0, 1, 2]);
  const [path, circuit] = [[0], [] as number[]];
  while (path.length > 0) {
    const stretch = path[path.length - 1];
    const left = exits[stretch];
    if (left.length === 0) circuit.push((path.pop() as number) % 3);
    else path.push((stretch * 3 + left.splice(random.below(left.length), 1)[0]) % stretches);
  }
  return circuit.reverse().slice(1);
}

/** When one sequence ends it starts another, so that there is nothing to learn by heart. */
function reciting(length: number): Partner {
  return (bout) => {
    const throws: number[] = [];
    return () => {
      if (bout.played === throws.length) throws.push(...deBruijn(length, bout.random));
      return throws[bout.played];
    };
  };
}

export const SEQUENCES: Readonly<Record<string, Partner>> = Object.fromEntries(
  [4, 5, 6].map((length) => [`de Bruijn, stretches of ${length}`, reciting(length)]),
);
