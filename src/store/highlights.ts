import mean from 'lodash/mean';
import { together } from '../engine/define/feats';
import type { Achievements } from '../engine/define/feats';
import type { Result } from './results';
import type { Reviewed } from './reviews';

const RECENT_REVIEWS = 8;

/** What a record tells besides its wins and losses. Results from before they were kept have none. */
export interface Highlights {
  /** Of the games that were played to their end. */
  readonly averageScore?: number;
  readonly feats?: Achievements;
  /** What the mistakes cost in each of the latest games that have been reviewed, oldest first. */
  readonly mistakes?: { readonly unit: string; readonly costs: readonly number[] };
}

export function highlightsOf(
  results: readonly Result[],
  reviews: ReadonlyMap<string, Reviewed>,
): Highlights {
  const scores = results.flatMap(({ score }) => score ?? []);
  const feats = results.map((result) => result.feats ?? {}).reduce(together, {});
  const reviewed = results.flatMap(({ id }) => reviews.get(id) ?? []).slice(-RECENT_REVIEWS);
  const costs = reviewed.map(({ cost }) => cost);
  return {
    ...(scores.length > 0 && { averageScore: mean(scores) }),
    ...(Object.keys(feats).length > 0 && { feats }),
    ...(costs.length > 0 && { mistakes: { unit: reviewed[0].unit, costs } }),
  };
}
