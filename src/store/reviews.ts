import * as v from 'valibot';
import { MatchId } from '../room/records';
import { Log } from './log';

/** One line of the reviews file: what the mistakes of a finished game cost. */
const Reviewed = v.object({
  version: v.literal(1),
  id: MatchId,
  unit: v.string(),
  decisions: v.number(),
  cost: v.number(),
});
export type Reviewed = v.InferOutput<typeof Reviewed>;

/** By match. A line that cannot be read is passed over, since a review can be made again. */
export function readReviews(file: string): Map<string, Reviewed> {
  return new Map(new Log(file, Reviewed).read().map((review) => [review.id, review]));
}

export function addReview(file: string, review: Reviewed): void {
  new Log(file, Reviewed).add(review);
}
