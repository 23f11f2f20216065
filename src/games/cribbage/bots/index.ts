import { rankOf, suitOf } from '../../../authoring';
import type { Appraisal, Move, Policy, Situation, Strategy } from '../../../authoring';
import { pointsOfRanks } from '../rules';
import type { Table } from '../rules';
import { DEALER, NON_DEALER, expectedPoints, hard } from './hard';
import { explain } from './hints';
import {
  Averages,
  bestDiscard,
  normal,
  pointsAfter,
  rightCount,
  shareOfCrib,
  splitBy,
  unseenBy,
} from './normal';
import type { Split } from './normal';

function pointsWithoutStarter({ kept }: Split): number {
  const isFlush = kept.every((card) => suitOf(card) === suitOf(kept[0]));
  return pointsOfRanks(kept) + (isFlush ? kept.length : 0);
}

/** The yardstick, never tuned: keeps what scores most as it stands, and pegs most, highest first. */
const easy: Policy<Table> = (t, moves) => {
  if (t.phase === 'showing') return rightCount(t, moves);
  if (t.phase === 'discarding') return bestDiscard(t, moves, pointsWithoutStarter);
  const card = moves.cards('play').best((each) => 100 * pointsAfter(t, each) + rankOf(each));
  return moves.of('play', card);
};

/** A discard is worth its hand and its crib. The rest of the deal goes as is usual between two. */
function appraise(
  { t, moves }: Situation<Table>,
  discards: readonly Move[],
): Appraisal[] | undefined {
  if (t.phase !== 'discarding' || t.seats > 2) return undefined;
  const averages = new Averages(unseenBy(t));
  const isDealer = t.seat === t.dealer.seat;
  const [own, other] = isDealer ? [DEALER, NON_DEALER] : [NON_DEALER, DEALER];
  const rest =
    expectedPoints(own.pegging) - expectedPoints(other.pegging) - expectedPoints(other.hand);
  return discards.map((move) => {
    const split = splitBy(t, moves, move);
    return { mean: averages.hand(split) + shareOfCrib(t) * averages.crib(split) + rest };
  });
}

export const strategy: Strategy<Table> = {
  easy,
  normal,
  hard,
  explain,
  review: { appraise },
  features: {
    hand: (t) => (t.played.size === 0 ? pointsOfRanks([...t.hand]) : 0),
    crib: (t) => (t.played.size === 0 ? pointsOfRanks([...t.crib[t.seat]]) : 0),
  },
};
