import { statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { MatchId } from '../room/records';
import { ifPossible } from './folders';
import { Log } from './json-stream';
import type { Result } from './results';

const Amount = v.pipe(v.number(), v.finite(), v.minValue(0));
export const StepNumber = v.pipe(Amount, v.integer());

/** The mean cost of a decision, and its standard error. */
const MeanCost = v.tuple([Amount, Amount]);

/** The decisions that count for a rating: what they cost the player, and would have cost each level. */
const Rated = v.object({
  decisions: v.pipe(Amount, v.minValue(1)),
  player: MeanCost,
  random: MeanCost,
  easy: MeanCost,
  normal: MeanCost,
  hard: MeanCost,
});
export type Rated = v.InferOutput<typeof Rated>;

/** One line of the reviews file. The first release wrote it only as far as `cost`. */
const Reviewed = v.object({
  version: v.literal(1),
  id: MatchId,
  unit: v.string(),
  decisions: v.number(),
  cost: v.number(),
  accuracy: v.optional(Amount),
  /** How many steps of the save came before each of the costliest. */
  mistakes: v.optional(v.array(StepNumber)),
  rated: v.optional(Rated),
});
export type Reviewed = v.InferOutput<typeof Reviewed>;

/** By match. */
export type Reviews = ReadonlyMap<string, Reviewed>;

/** A line that cannot be read is passed over, since a review can be made again. */
export function readReviews(file: string): Reviews {
  return new Map(new Log(file, Reviewed).read().map((review) => [review.id, review]));
}

export function addReview(file: string, review: Reviewed): void {
  new Log(file, Reviewed).add(review);
}

export function needsReview({ id }: Result, reviews: Reviews): boolean {
  return reviews.get(id)?.mistakes === undefined;
}

/** These bound the work that is done unasked. Such a save has some 5,000 moves. */
const LATEST_GAMES = 50;
const MOST_BYTES = 200_000;

/** The saves, in the folder of finished games, that are still to be reviewed. Newest first. */
export function unreviewedIn(
  folder: string,
  results: readonly Result[],
  reviews: Reviews,
): string[] {
  const wanted = results.slice(-LATEST_GAMES).filter((result) => needsReview(result, reviews));
  const isShort = (file: string): boolean =>
    (ifPossible(() => statSync(file).size) ?? Infinity) <= MOST_BYTES;
  return wanted
    .map(({ save }) => join(folder, save))
    .filter(isShort)
    .reverse();
}
