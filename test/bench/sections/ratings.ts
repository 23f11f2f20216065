// Each level plays the first seat against `normal`, and is rated as a person would be. It takes
// hours, so each game is saved as it is rated, and a later run of the same build goes on from there.

import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { estimateOf } from '../../../src/bots/statistics';
import { LEVELS } from '../../../src/engine/define/strategy';
import { games } from '../../../src/index';
import { meanCostsOf } from '../../../src/review/accuracy';
import { Review } from '../../../src/review/review';
import { dailyMatch } from '../../../src/room/daily';
import { itemsOf, jsonLines } from '../../../src/store/json-stream';
import { ratingOf } from '../../../src/store/ratings';
import { playedBy } from '../../support/reviews';
import { CLI } from '../../support/run';
import { THIS_BUILD } from '../builds';
import type { Row } from '../rows';

const GAMES = process.env.RATING_GAMES?.split(',') ?? Object.keys(games);
const MATCHES = Number(process.env.RATING_MATCHES ?? 20);
/** By default a game is played to its end, or if it has none, for as long as a daily deal. */
const ROUNDS = Number(process.env.RATING_ROUNDS) || undefined;

const WORKER = join(CLI, '../review-worker.js');
const BUILD = createHash('sha256').update(readFileSync(WORKER)).digest('hex').slice(0, 8);
const FILE = process.env.RATING_FILE ?? join(tmpdir(), `cardtable-ratings-${BUILD}.jsonl`);

async function ratedMatch(id: string, level: string, seed: string) {
  const { createBot, games: built } = THIS_BUILD.library;
  const rounds = ROUNDS ?? dailyMatch(games[id], '', { hasTried: false }).setup.rounds;
  const recorded = playedBy(games[id], createBot(built[id], level, { seed }), { seed, rounds });
  const review = new Review(recorded, 0);
  const { setup, match } = recorded;
  const played = { ...review.played, sample: review.sampleFor(LEVELS) };
  const port = { postMessage: (price) => review.add(price) };
  const { default: price } = createRequire(__filename)(WORKER);
  await price({ game: { id }, setup, names: match.names, played, thread: 0, threads: 1, port });
  const isWon = match.winners.includes(0);
  return { accuracy: review.accuracy, rated: meanCostsOf(review.unaided), isWon };
}

async function matchesOf(id: string, level: string) {
  const saved = existsSync(FILE) ? [...itemsOf(readFileSync(FILE, 'utf8'))] : [];
  const matches = [];
  for (let count = 1; count <= MATCHES; count++) {
    const key = [id, level, ROUNDS, count].join();
    let match = saved.map(({ value }) => value).find((each) => each?.key === key);
    if (match === undefined) {
      match = { key, ...(await ratedMatch(id, level, `rating ${count}`)) };
      appendFileSync(FILE, jsonLines([match]));
    }
    if (match.rated) matches.push(match);
  }
  return matches;
}

const ratingIn = (matches) => ratingOf(matches.map(({ rated }) => rated));

function inOrder(name: string, figures: [number, number][]): Row {
  const measured = figures.map((each) => each.map(Math.round).join(' ± ')).join(', ');
  const ok = figures.every(([figure], i) => i === 0 || figure > figures[i - 1][0]);
  return { name, measured, target: 'rising', ok };
}

/** In standard errors. */
function wonLessLost(matches): number | undefined {
  const split = [true, false].map((isWon) => matches.filter((each) => each.isWon === isWon));
  if (split.some(({ length }) => length === 0)) return undefined;
  const [won, lost] = split.map(ratingIn);
  return (won.rating - lost.rating) / Math.hypot(won.ratingError, lost.ratingError);
}

export default async function* ratings(): AsyncIterable<Row> {
  for (const id of GAMES) {
    const levels = [];
    for (const level of LEVELS) levels.push(await matchesOf(id, level));
    const accuracies = levels.map((matches) => estimateOf(matches.map(({ accuracy }) => accuracy)));
    yield inOrder(
      `${id}: accuracy, from random to hard`,
      accuracies.map(({ mean, error }) => [mean, error]),
    );
    yield inOrder(
      `${id}: rating`,
      levels.map(ratingIn).map((each) => [each.rating, each.ratingError]),
    );
    const gaps = levels.map(wonLessLost);
    yield {
      name: `${id}: rating when won, less when lost`,
      measured: `${gaps.map((gap) => gap?.toFixed(1) ?? 'none').join(', ')} errors`,
      target: 'within 2',
      ok: gaps.every((gap = 0) => Math.abs(gap) <= 2),
    };
  }
}
