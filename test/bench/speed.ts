// The engine's speed, as multiples of OpenSpiel 2.0.1's figures scaled to this machine.

import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createBot, createMatch, games, treeSearch } from '../../dist';
import { median, whole } from './rows';
import type { Row } from './rows';
import { simulate } from './simulate';

const RUNS = 3;
/** A ratio of two short runs varies by a tenth from one pair to the next. */
const THREAD_PAIRS = 9;
/** The calibration loop's iterations a second on the machine where OpenSpiel was timed. */
const REFERENCE_SPEED = 490e6;
const ITERATIONS = 3e8;
const MOST_MEGABYTES = 200;

const RANDOM_PLAY = [
  { game: 'hearts', games: 80_000, unit: 'rounds', openSpiel: 33_600, least: 4 },
  { game: 'crazy-eights', games: 100_000, unit: 'moves', openSpiel: 2_190_000, least: 4 },
  { game: 'gin-rummy', games: 1000, unit: 'moves', openSpiel: 105_000, least: 20 },
  { game: 'blackjack', games: 10_000, unit: 'rounds', openSpiel: 586_000, least: 3 },
];
const SEARCH = { openSpiel: 29_500, least: 3, budget: 1000, deals: 300 };

function calibrate() {
  let x = 1;
  for (let i = 0; i < 3e8; i++) {
    x ^= x << 13;
    x ^= x >>> 17;
    x ^= x << 5;
  }
  return x;
}

function secondsFor(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** The calibration loop is timed before each run, so that both meet the same machine. */
function againstOpenSpiel(name: string, { openSpiel, least }, rateOf: () => number): Row {
  const runs = Array.from({ length: RUNS }, () => [ITERATIONS / secondsFor(calibrate), rateOf()]);
  const [loop, rate] = [0, 1].map((column) => median(runs.map((run) => run[column])));
  const multiple = rate / ((openSpiel * loop) / REFERENCE_SPEED);
  const measured = `${whole(rate)}, ${multiple.toFixed(2)}x OpenSpiel (loop: ${whole(loop / 1e6)}M/s)`;
  return { name, measured, target: `${least}x`, ok: multiple >= least };
}

function randomPlay(game: string, count: number, threads: number) {
  return simulate(game, `--bots random --seed bench --games ${count} --threads ${threads}`);
}

function heartsDealsASecond(count: number, threads: number): number {
  const { rounds, seconds } = randomPlay('hearts', count, threads);
  return rounds / seconds;
}

export function* benchSpeed(): Iterable<Row> {
  for (const work of RANDOM_PLAY) {
    yield againstOpenSpiel(`${games[work.game].title}, ${work.unit} a second`, work, () => {
      const result = randomPlay(work.game, work.games, 1);
      return result[work.unit] / result.seconds;
    });
  }
}

/** The first choice of a deal's first trick. */
function firstChoice(seed: number) {
  const match = createMatch(games.hearts, { seed, rules: { pass: 'hold' } });
  while (match.legal().length === 1) match.play(match.legal()[0]);
  return match.observe(match.turn);
}

export function* benchSearch(): Iterable<Row> {
  const { budget, deals } = SEARCH;
  const strategy = { hard: treeSearch({ budget }) };
  const game = { ...games.hearts, definition: { ...games.hearts.definition, strategy } };
  const choices = Array.from({ length: deals }, (_, seed) => firstChoice(seed));
  const think = () => choices.map((seen, seed) => createBot(game, 'hard', { seed }).choose(seen));
  const rateOf = () => (deals * budget) / secondsFor(think);
  yield againstOpenSpiel('Hearts search, simulations a second', SEARCH, rateOf);
}

export function* benchThreads(): Iterable<Row> {
  const gainOf = () => heartsDealsASecond(160_000, 2) / heartsDealsASecond(80_000, 1);
  const gain = median(Array.from({ length: THREAD_PAIRS }, gainOf));
  const measured = `${gain.toFixed(2)}x`;
  yield { name: 'Hearts, two threads against one', measured, target: '1.7x', ok: gain >= 1.7 };
}

export function* benchMemory(): Iterable<Row> {
  const [few, many] = [30_000, 300_000].map((count) => randomPlay('hearts', count, 2).megabytes);
  yield {
    name: 'Peak memory, 30,000 and 300,000 games of Hearts',
    measured: `${whole(few)} MB, ${whole(many)} MB`,
    target: `< ${MOST_MEGABYTES} MB, and at most 10% more`,
    ok: Math.max(few, many) < MOST_MEGABYTES && many <= few * 1.1,
  };
}

export function* benchBoardgameIo(): Iterable<Row> {
  const cwd = join(__dirname, 'boardgame-io');
  if (!existsSync(join(cwd, 'node_modules/boardgame.io'))) {
    execSync('npm install --ignore-scripts --no-package-lock --no-audit --no-fund', { cwd });
  }
  const env = { ...process.env, NODE_ENV: 'production' };
  const theirs = Number(execSync('node hearts.mjs', { cwd, env, encoding: 'utf8' }));
  const ours = simulate('hearts', '--bots random --games 30000 --threads 1 --rule pass=hold');
  const gain = ours.rounds / ours.seconds / theirs;
  const measured = `${whole(theirs)}; cardtable plays ${whole(gain)}x as many`;
  yield { name: 'boardgame.io Hearts, no passing, deals a second', measured };
}
