// A rating places the cost of the player's decisions among what the levels' would have cost at the
// same positions. So the scale needs no table, and holds for any game and any house rules.

import clamp from 'lodash/clamp';
import sortBy from 'lodash/sortBy';
import sum from 'lodash/sum';
import sumBy from 'lodash/sumBy';
import { LEVELS } from '../engine/define/strategy';
import type { Level } from '../engine/define/strategy';
import type { Rated } from './reviews';

/** The gap between two levels, and `random`'s own rating. */
export const RATING_STEP = 500;
const HIGHEST = RATING_STEP * (LEVELS.length + 1);
/** A rating is of so many of the latest games. */
const GAMES_IN_A_RATING = 20;
const RATINGS_IN_A_TREND = 50;
/** A level is taken to cost more than the next by this share of the highest cost, at the least. */
const LEAST_GAP = 0.002;
/** Where no move would have cost anything, the player could be anywhere among the levels. */
const UNKNOWN = { rating: HIGHEST / 2, ratingError: 1.5 * RATING_STEP };

const COMPARED = ['player', ...LEVELS] as const;

export interface Rating {
  readonly rating: number;
  /** Its standard error. */
  readonly ratingError: number;
  /** How many games it rests on. */
  readonly ratedGames: number;
  /** The rating after each of the latest games, oldest first. */
  readonly ratingTrend: readonly number[];
}

export function ratingOfLevel(level: Level): number {
  return RATING_STEP * (LEVELS.indexOf(level) + 1);
}

/** `games` are of one kind, oldest first. There must be one at least. */
export function ratingOf(games: readonly Rated[]): Rating {
  const windows = [...games.keys()]
    .slice(-RATINGS_IN_A_TREND)
    .map((last) => games.slice(Math.max(0, last + 1 - GAMES_IN_A_RATING), last + 1));
  const latest = windows[windows.length - 1];
  const ratingTrend = windows.map((each) => ratingOver(each).rating);
  return { ...ratingOver(latest), ratedGames: latest.length, ratingTrend };
}

/** The error is how far the errors of the five costs, taken to be independent, could move it. */
function ratingOver(games: readonly Rated[]): Pick<Rating, 'rating' | 'ratingError'> {
  const weights = weightsOf(games);
  const pooled = COMPARED.map((who) => pooledCost(games, weights, who));
  const [means, errors] = [pooled.map(({ mean }) => mean), pooled.map(({ error }) => error)];
  const highest = Math.max(...means);
  if (highest === 0) return UNKNOWN;
  // A few decisions that cost nothing have no scatter, yet the next could be a careless one.
  errors[0] = Math.hypot(errors[0], highest / sumBy(games, 'decisions'));
  const placeOf = (costs: readonly number[]): number => placeAmong(costs, LEAST_GAP * highest);
  const shifts = errors.map((error, i) => {
    const [low, high] = [-error, error].map((by) =>
      placeOf(means.with(i, Math.max(0, means[i] + by))),
    );
    return (high - low) / 2;
  });
  const error = Math.min(Math.hypot(...shifts), UNKNOWN.ratingError);
  // Only now, or a rating at the end of the scale would seem certain.
  const rating = clamp(placeOf(means), 0, HIGHEST);
  return { rating: Math.round(rating), ratingError: Math.max(1, Math.round(error)) };
}

/**
 * By their decisions, with the stakes levelled down to the lower quartile, so that no one game outweighs
 * the rest. They are not levelled up: a game in which nothing much could be lost tells little.
 */
function weightsOf(games: readonly Rated[]): number[] {
  const stakes = games.map((game) => sumBy(COMPARED, (who) => game[who][0]));
  const ranked = sortBy(stakes.filter(Boolean));
  const [usual, all] = [ranked[ranked.length >> 2], sumBy(games, 'decisions')];
  return games.map(
    ({ decisions }, i) => (decisions / all) * (stakes[i] > usual ? usual / stakes[i] : 1),
  );
}

function pooledCost(
  games: readonly Rated[],
  weights: readonly number[],
  who: (typeof COMPARED)[number],
): { mean: number; error: number } {
  const parts = (at: 0 | 1): number[] => games.map((game, i) => weights[i] * game[who][at]);
  return { mean: sum(parts(0)), error: Math.hypot(...parts(1)) };
}

/** On the straight line between the two nearest levels' costs, which is carried on past the ends. */
function placeAmong([own, ...levels]: readonly number[], leastGap: number): number {
  const costs = [...levels];
  for (let i = costs.length - 2; i >= 0; i--)
    costs[i] = Math.max(costs[i], costs[i + 1] + leastGap);
  const weaker = clamp(
    costs.findLastIndex((cost) => cost >= own),
    0,
    costs.length - 2,
  );
  const along = (costs[weaker] - own) / (costs[weaker] - costs[weaker + 1]);
  return ratingOfLevel(LEVELS[weaker]) + RATING_STEP * along;
}
