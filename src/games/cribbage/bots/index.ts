import { rankOf, suitOf } from '../../../authoring';
import type { Appraisal, Move, Policy, Situation, Strategy } from '../../../authoring';
import { pointsOfRanks } from '../rules';
import type { Seen, Table } from '../rules';
import { DEALER, DiscardRace, NON_DEALER, expectedPoints, hard } from './hard';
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

/** What the rest of a deal usually adds to a seat's lead. */
function usualRest(t: Seen): number {
  if (t.seats > 2) return -expectedPoints(NON_DEALER.hand);
  const [own, other] = t.seat === t.dealer.seat ? [DEALER, NON_DEALER] : [NON_DEALER, DEALER];
  return expectedPoints(own.pegging) - expectedPoints(other.pegging) - expectedPoints(other.hand);
}

/**
 * A discard is worth its hand and its crib, which are exact. Between two, `hard` also allows for the
 * play and the board. That allowance is an estimate, so it is given as the error.
 */
function appraise(
  { t, moves }: Situation<Table>,
  discards: readonly Move[],
): Appraisal[] | undefined {
  if (t.phase !== 'discarding') return undefined;
  const averages = new Averages(unseenBy(t));
  const splits = discards.map((move) => splitBy(t, moves, move));
  const plain = splits.map(
    (split) => averages.hand(split) + shareOfCrib(t) * averages.crib(split) + usualRest(t),
  );
  if (t.seats > 2) return plain.map((mean) => ({ mean }));
  const race = new DiscardRace(t, averages);
  const merits = splits.map((split) => race.meritOf(split));
  const best = merits.indexOf(Math.max(...merits));
  const point = race.perPoint(splits[best]);
  return merits.map((merit, i) => {
    const mean = plain[best] - (merits[best] - merit) / point;
    return { mean, error: Math.abs(mean - plain[i]) };
  });
}

export const strategy: Strategy<Table> = {
  easy,
  normal,
  hard,
  explain,
  review: { appraise, listed: 15 },
  features: {
    hand: (t) => (t.played.size === 0 ? pointsOfRanks([...t.hand]) : 0),
    crib: (t) => (t.played.size === 0 ? pointsOfRanks([...t.crib[t.seat]]) : 0),
  },
};
