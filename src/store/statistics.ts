import groupBy from 'lodash/groupBy';
import mapValues from 'lodash/mapValues';
import mean from 'lodash/mean';
import min from 'lodash/min';
import sortBy from 'lodash/sortBy';
import { together } from '../engine/define/feats';
import type { Achievements } from '../engine/define/feats';
import { LEVELS } from '../engine/define/strategy';
import type { Level } from '../engine/define/strategy';
import { ratingOf } from './ratings';
import type { Rating } from './ratings';
import type { Result } from './results';
import type { Reviews } from './reviews';
import { gameOf, storedName } from './save-names';

const RECENT = 20;

/**
 * The player's record in one game at one level. Assisted games have a record of their own. The
 * rating is the game's, and so the same in each of its records.
 */
export interface PlayerRecord extends Highlights, Partial<Rating> {
  readonly game: string;
  /** Set for a bundled game, since the user may have another of that id. */
  readonly bundled?: boolean;
  readonly title: string;
  readonly level: Level;
  readonly assisted: boolean;
  /** Set for games with other people. Those are counted apart, whatever the level of any bots. */
  readonly shared?: boolean;
  /** What the numbers count: whole games, or the rounds of a game with no end of its own. */
  readonly unit: 'game' | 'round';
  readonly played: number;
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
  /** Wins since the last loss. A draw neither adds to a streak nor ends it. */
  readonly streak: number;
  readonly bestStreak: number;
  /** W, L or D for each of the latest results, oldest first. */
  readonly recent: string;
  /** For a patience, which has a record for each set of options, whatever the level. */
  readonly rules?: string;
  /** The least that a win at patience has taken. They may be two different games. */
  readonly fewestMoves?: number;
  readonly bestSeconds?: number;
}

export type Statistics = readonly PlayerRecord[];

/** All that `stats` tells. */
export interface Summary {
  readonly statistics: Statistics;
  /** The days in a row, up to today or yesterday, on which a daily deal was finished. */
  readonly dailyStreak: number;
  /** The saves that are still to be reviewed, newest first. */
  readonly unreviewed: readonly string[];
}

/** By title, then by level. */
export function statisticsOf(results: readonly Result[], reviews: Reviews = new Map()): Statistics {
  const ratings = mapValues(groupBy(results, storedName), (ofGame) => {
    const rated = ofGame.flatMap(({ id }) => reviews.get(id)?.rated ?? []);
    return rated.length > 0 && ratingOf(rated);
  });
  const groups = groupBy(results, (result) => {
    const kind = result.shared ? 'people' : (result.patience?.rules ?? result.level);
    return [storedName(result), kind, result.assisted, result.unit].join();
  });
  const records = Object.values(groups).map((group) => ({
    ...recordOf(group),
    ...bestsOf(group),
    ...highlightsOf(group, reviews),
    ...ratings[storedName(group[0])],
  }));
  const shown = records.filter(({ played }) => played > 0);
  return sortBy(shown, placeInReport);
}

function bestsOf(results: readonly Result[]): Partial<PlayerRecord> {
  const rules = results[0].patience?.rules;
  const wins = results.flatMap(({ outcomes, patience }) => (outcomes === 'W' && patience) || []);
  if (wins.length === 0) return rules === undefined ? {} : { rules };
  const fewestMoves = min(wins.map(({ moves }) => moves));
  return { rules, fewestMoves, bestSeconds: min(wins.map(({ seconds }) => seconds)) };
}

function recordOf(results: readonly Result[]): PlayerRecord {
  const { game, bundled, shared, title, level, assisted, unit } = results[results.length - 1];
  const outcomes = results.map((result) => result.outcomes).join('');
  const counts = { played: outcomes.length, won: 0, lost: 0, drawn: 0, streak: 0, bestStreak: 0 };
  for (const outcome of outcomes) {
    counts[outcome === 'W' ? 'won' : outcome === 'L' ? 'lost' : 'drawn']++;
    if (outcome !== 'D') counts.streak = outcome === 'W' ? counts.streak + 1 : 0;
    counts.bestStreak = Math.max(counts.bestStreak, counts.streak);
  }
  const about = { game, ...(bundled && { bundled }), title, level, assisted, unit };
  return { ...about, ...(shared && { shared }), ...counts, recent: outcomes.slice(-RECENT) };
}

function placeInReport(record: PlayerRecord): string {
  const { title, game, rules, unit, shared = false, assisted, level } = record;
  const ofGame = [title.toLowerCase(), game, gameOf(record).bundled];
  return [...ofGame, rules, unit, shared, assisted, LEVELS.indexOf(level)].join('\n');
}

const RECENT_REVIEWS = 8;

/** What a record tells besides its wins and losses. Results from before they were kept have none. */
interface Highlights {
  /** Of the games that were played to their end. */
  readonly averageScore?: number;
  readonly feats?: Achievements;
  /** What the mistakes cost in each of the latest games that have been reviewed, oldest first. */
  readonly mistakes?: { readonly unit: string; readonly costs: readonly number[] };
  /** The accuracy in each of them. */
  readonly accuracies?: readonly number[];
}

function highlightsOf(results: readonly Result[], reviews: Reviews): Highlights {
  const scores = results.flatMap(({ score }) => score ?? []);
  const feats = results.map((result) => result.feats ?? {}).reduce(together, {});
  const reviewed = results.flatMap(({ id }) => reviews.get(id) ?? []).slice(-RECENT_REVIEWS);
  const costs = reviewed.map(({ cost }) => cost);
  const accuracies = reviewed.flatMap(({ accuracy }) => accuracy ?? []);
  return {
    ...(scores.length > 0 && { averageScore: mean(scores) }),
    ...(Object.keys(feats).length > 0 && { feats }),
    ...(costs.length > 0 && { mistakes: { unit: reviewed[0].unit, costs } }),
    ...(accuracies.length > 0 && { accuracies }),
  };
}
