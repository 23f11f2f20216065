import type { Seat } from '../../authoring';
import type { Throw } from './table';

export function beaterOf(thrown: Throw): Throw {
  return (thrown + 2) % 3;
}

/** The seat whose throw wins, if either's does. */
export function winnerOf([first, second]: readonly Throw[]): Seat | undefined {
  if (first === second) return undefined;
  return first === beaterOf(second) ? 0 : 1;
}
