import range from 'lodash/range';
import { LEVELS } from '../engine/define/strategy';
import { RATING_STEP, ratingOfLevel } from '../store/ratings';
import type { Rating } from '../store/ratings';
import { counted } from '../text/english';

/** From the lowest part of a row to the whole of it. */
const HEIGHTS = { unicode: '▁▂▃▄▅▆▇█', ascii: '_.o#' };
const CHART_WIDTH = 50;
const WIDEST_BAR = 3;
const LABEL_WIDTH = 15;

/** A game's rating in words, and from the second game on, a chart of its trend. */
export function ratingLines(rating: Rating, ascii: boolean): string[] {
  const { ratingError, ratedGames, ratingTrend } = rating;
  const figure = `${rating.rating} ${ascii ? '+/-' : '±'} ${ratingError}`;
  const words = `  Rating ${figure}, ${placeOf(rating)}, from ${counted(ratedGames, 'game')}`;
  return [words, ...(ratingTrend.length > 1 ? chartOf(ratingTrend, ascii) : [])];
}

function placeOf({ rating, ratingError }: Rating): string {
  if (ratingError >= RATING_STEP) return 'too soon to place';
  const near = LEVELS.find((level) => Math.abs(ratingOfLevel(level) - rating) < RATING_STEP / 10);
  const weaker = LEVELS.findLast((level) => ratingOfLevel(level) < rating);
  const stronger = LEVELS.find((level) => ratingOfLevel(level) > rating);
  if (near) return `near ${near}`;
  if (weaker && stronger) return `between ${weaker} and ${stronger}`;
  return weaker ? `above ${weaker}` : `below ${stronger}`;
}

/** Each row stands on a level, and is full where the rating has reached the next. */
function chartOf(trend: readonly number[], ascii: boolean): string[] {
  const heights = ascii ? HEIGHTS.ascii : HEIGHTS.unicode;
  const width = Math.min(WIDEST_BAR, Math.floor(CHART_WIDTH / trend.length));
  const rowOf = (rating: number): number =>
    Math.min(Math.floor(rating / RATING_STEP), LEVELS.length);
  const rows = range(rowOf(Math.max(...trend)), rowOf(Math.min(...trend)) - 1, -1);
  return rows.map((row) => {
    const barOf = (rating: number): string => {
      const height = Math.floor((rating / RATING_STEP - row) * heights.length);
      return (heights[Math.min(height, heights.length - 1)] ?? ' ').repeat(width);
    };
    const label = `${LEVELS[row - 1] ?? ''} ${row * RATING_STEP}`.padStart(LABEL_WIDTH);
    return `${label} ${trend.map(barOf).join('')}`.trimEnd();
  });
}
