// The yardstick, so it is never tuned.

import { rankOf, suitOf } from '../../../authoring';
import type { Policy } from '../../../authoring';
import { pointsOfRanks } from '../scoring';
import type { Table } from '../table';
import { bestDiscard, pointsAfter } from './heuristics';
import type { Split } from './heuristics';

function pointsWithoutStarter({ kept }: Split): number {
  const isFlush = kept.every((card) => suitOf(card) === suitOf(kept[0]));
  return pointsOfRanks(kept) + (isFlush ? kept.length : 0);
}

/** Keeps what scores most as it stands, and pegs what scores most at once, highest first. */
export const easy: Policy<Table> = (t, moves) => {
  if (t.phase === 'discarding') return bestDiscard(t, moves, pointsWithoutStarter);
  const card = moves.cards('play').best((each) => 100 * pointsAfter(t, each) + rankOf(each));
  return moves.of('play', card);
};
