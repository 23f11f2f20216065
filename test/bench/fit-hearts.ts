// Refits the weights in src/games/hearts/bots/normal.ts by self-play, and prints the new tables. It takes a minute or two:
//   npx esbuild test/bench/fit-hearts.ts --bundle --platform=node | node
// At each sampled decision a few cards are played out on the true deal. The weights then climb
// towards choosing the cards that did best, and the next lap plays with the new weights.

import mean from 'lodash/mean';
import sum from 'lodash/sum';
import { highRankOf, suitOf } from '../../src/cards/card';
import { SeededRandom } from '../../src/cards/random';
import { resolveSetup } from '../../src/engine/define/setup';
import { Runner } from '../../src/engine/run/runner';
import hearts from '../../src/games/hearts';
import { easy } from '../../src/games/hearts/bots';
import {
  FOLLOW,
  GIVE,
  LEAD,
  THROW,
  cautiousRating,
  normal,
  shooter,
  shouldShoot,
} from '../../src/games/hearts/bots/normal';
import { Position } from '../../src/games/hearts/bots/position';

const DEALS_BY_LAP = [12_000, 24_000];
const CARDS_TRIED = 4;
const STEPS = 300;
const BATCH = 2500;
/** The gap in rating at which one card is e times likelier to be chosen than another. */
const TEMPERATURE = 0.25;
/** A gentle pull of ratings towards the results, which keeps them on the scale of points. */
const CALIBRATION = 0.06;

const TABLES = { GIVE, LEAD, FOLLOW, THROW };
const random = new SeededRandom('fit');
const [runner, trial] = [0, 1].map(() => new Runner(hearts, resolveSetup(hearts, { seed: 'fit' })));
const position = new Position();
let players = [];
const everyone = (t, moves, chance) => players[t.seat](t, moves, chance);

/** Mostly club players, with some beginners, and some who shoot the moon with a strong hand. */
function playerFor(hand) {
  const strength = hand.sum((card) => Math.max(0, highRankOf(card) - 10));
  if (strength >= 12 && random.fraction() < (strength >= 15 ? 0.5 : 0.15)) return shooter;
  return random.fraction() < 0.3 ? easy : normal;
}

function tableFor(p, card) {
  if (p.isPassing || p.isLeading) return p.isPassing ? 'GIVE' : 'LEAD';
  return suitOf(card) === suitOf(p.best) ? 'FOLLOW' : 'THROW';
}

/** Rating is linear in the weights, so nudging each in turn reads off what it is multiplied by. */
function featuresOf(card, weights) {
  const rating = cautiousRating(position, card);
  return Float32Array.from(Object.keys(weights), (name) => {
    const weight = weights[name]++;
    const feature = cautiousRating(position, card) - rating;
    weights[name] = weight;
    return feature;
  });
}

function resultOf(move) {
  trial.copyFrom(runner);
  trial.play(move);
  trial.playOut(everyone, random, Infinity);
  return mean(trial.table.points) - trial.table.points[runner.table.turn];
}

function study(lessons) {
  const moves = runner.legal();
  if (moves.size < 2 || shouldShoot(position.read(runner.seenBy(runner.table.turn) as never)))
    return;
  const tried = moves
    .list()
    .map((move) => ({ move, card: moves.argumentOf(move) }))
    .map((each) => ({ ...each, urge: cautiousRating(position, each.card) + 3 * random.fraction() }))
    .sort((a, b) => b.urge - a.urge)
    .slice(0, CARDS_TRIED);
  const name = tableFor(position, tried[0].card);
  const features = tried.map(({ card }) => featuresOf(card, TABLES[name]));
  lessons[name].push({ features, results: tried.map(({ move }) => resultOf(move)) });
}

function gatherLessons(deals) {
  const lessons = { GIVE: [], LEAD: [], FOLLOW: [], THROW: [] };
  const t = runner.table;
  for (let deal = 0; deal < deals; deal++) {
    runner.startRound();
    players = t.hands.map(playerFor);
    while (!t.roundOver) {
      const share = t.phase === 'passing' ? 0.3 : 0.6;
      if (players[t.turn] === normal && random.fraction() < share) study(lessons);
      runner.play(runner.decide(everyone, random));
    }
  }
  return lessons;
}

function addGradient(gradient, weights, { features, results }) {
  const ratings = features.map((row) => weights.reduce((total, w, i) => total + w * row[i], 0));
  const best = Math.max(...ratings);
  const odds = ratings.map((rating) => Math.exp((rating - best) / TEMPERATURE));
  const total = sum(odds);
  const expected = sum(odds.map((each, i) => each * results[i])) / total;
  const offset = mean(results) - mean(ratings);
  features.forEach((row, i) => {
    const gain = ((odds[i] / total) * (results[i] - expected)) / TEMPERATURE;
    const pull = gain + CALIBRATION * (results[i] - ratings[i] - offset);
    for (let k = 0; k < row.length; k++) gradient[k] += pull * row[k];
  });
}

/** Gradient ascent, with each weight's step scaled by the recent size of its gradient. */
function fit(table, lessons) {
  const weights = Object.values<number>(table);
  const squares = weights.map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map(() => 0);
    for (let n = 0; n < BATCH; n++)
      addGradient(gradient, weights, lessons[random.below(lessons.length)]);
    gradient.forEach((slope, i) => {
      squares[i] += (slope ** 2 - squares[i]) / Math.min(step + 1, 100);
      weights[i] += (0.05 * (1 - step / STEPS) * slope) / (Math.sqrt(squares[i]) + 1e-6);
    });
  }
  Object.keys(table).forEach((name, i) => (table[name] = Number(weights[i].toFixed(1))));
}

runner.startMatch('fit');
for (const deals of DEALS_BY_LAP) {
  const lessons = gatherLessons(deals);
  for (const [name, table] of Object.entries(TABLES)) fit(table, lessons[name]);
}
console.log(JSON.stringify(TABLES, undefined, 2));
