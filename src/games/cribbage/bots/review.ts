import type { Appraisal, Move, Situation } from '../../../authoring';
import type { Table } from '../table';
import { Averages } from './averages';
import { splitOf, unseenBy } from './heuristics';
import { DEALER, NON_DEALER, expectedPoints } from './usual-points';

/** A discard is worth its hand and its crib. The rest of the deal is taken to go as usual. */
export function appraise(
  { t, moves }: Situation<Table>,
  discards: readonly Move[],
): Appraisal[] | undefined {
  if (t.phase !== 'discarding') return undefined;
  const averages = new Averages(unseenBy(t));
  const isDealer = t.seat === t.dealer.seat;
  const [own, other] = isDealer ? [DEALER, NON_DEALER] : [NON_DEALER, DEALER];
  const rest =
    expectedPoints(own.pegging) - expectedPoints(other.pegging) - expectedPoints(other.hand);
  return discards.map((move) => {
    const split = splitOf(t, moves.argumentOf(move), moves.argumentOf(move, 1));
    return { mean: averages.hand(split) + (isDealer ? 1 : -1) * averages.crib(split) + rest };
  });
}
