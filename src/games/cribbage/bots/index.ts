import { rankOf, sameTeam, suitOf } from '../../../authoring';
import type { Appraisal, Move, Policy, Seat, Situation, Strategy } from '../../../authoring';
import { lostByCounting, pointsOfRanks, showsOf, worthOf } from '../rules';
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
function appraiseDiscards({ t, moves }: Situation<Table>, discards: readonly Move[]): Appraisal[] {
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

/** Every card is face up, so the seat's lead in this deal is known, if the others count right. */
function leadAfterCounting(t: Seen, said: number): number {
  const toCome = showsOf(t).slice(t.vars.shown);
  const lost = lostByCounting(t, worthOf(t, toCome[0]), said);
  const gains = [
    ...toCome.map((show) => ({ seat: show.seat, points: worthOf(t, show) })),
    { seat: t.seat, points: -lost },
    { seat: t.seatAfter(t.seat), points: lost },
  ];
  const totalOf = (side: Seat): number =>
    gains.reduce(
      (sum, { seat, points }) => sum + (sameTeam(t, seat, side) ? points : 0),
      t.points[side],
    );
  // To the left and the right are one opponent, two, or the other pair.
  return totalOf(t.seat) - (totalOf(t.seatAfter(t.seat)) + totalOf(t.seatAfter(t.seat, -1))) / 2;
}

function appraise(situation: Situation<Table>, given: readonly Move[]): Appraisal[] | undefined {
  const { t, moves } = situation;
  if (t.phase === 'showing')
    return given.map((move) => ({ mean: leadAfterCounting(t, moves.argumentOf(move)) }));
  return t.phase === 'discarding' ? appraiseDiscards(situation, given) : undefined;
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
