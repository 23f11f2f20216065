// The learner's kernels beside plain TypeScript and TensorFlow.js, and the speed of self-play with learning included.

import { sumBy } from 'lodash';
import { SeededRandom } from '../../../src/cards/random';
import { Inputs, MOST_FEATURES, Vocabulary } from '../../../src/learn/inputs';
import {
  FIRST_FEATURE,
  MIDDLE,
  Network,
  WIDTH,
  Workspace,
  scatterValues,
} from '../../../src/learn/network';
import { runBeside } from '../builds';
import { cpuSecondsFor } from '../rates';
import { median, whole } from '../rows';
import type { Row } from '../rows';
import { figuresOf } from '../simulate';

/** As in a decision of Hearts. */
const [OF_POSITION, OF_MOVE, MOVES] = [80, 10, 5];
const DECISIONS = 20_000;
/** As in assembly/kernels.ts. */
const PRODUCT = 0.5;

const random = new SeededRandom('learning');
const space = new Workspace({ megabytes: 3 });
const network = new Network(space, FIRST_FEATURE + MOST_FEATURES);
const inputs = new Inputs(space, new Vocabulary(space), 0);
scatterValues(network.weights, 0.1, random);

const anyRows = (length: number) =>
  Array.from({ length }, () => FIRST_FEATURE + random.below(MOST_FEATURES));
const decisions = Array.from({ length: 100 }, () => ({
  position: anyRows(OF_POSITION),
  moves: Array.from({ length: MOVES }, () => anyRows(OF_MOVE)),
}));
type Decision = (typeof decisions)[number];

function byKernels({ position, moves }: Decision): number {
  const write = (rows: number[]) => {
    const start = inputs.next;
    for (const row of rows) inputs.addAmount(row, 1);
    return start;
  };
  inputs.clear();
  const sum = inputs.sum(network, write(position));
  return moves.reduce((total, rows) => total + inputs.score(network, write(rows), sum).value, 0);
}

const weights = network.weights.slice();
const [shared, hidden] = [new Float32Array(WIDTH), new Float32Array(WIDTH)];

function addRows(to: Float32Array, rows: number[]) {
  for (const row of rows)
    for (let i = 0, at = row * WIDTH; i < WIDTH; i++) to[i] += weights[at + i];
}

function dot(row: number): number {
  let sum = 0;
  for (let i = 0, at = row * WIDTH; i < WIDTH; i++) sum += hidden[i] * weights[at + i];
  return sum;
}

function byTypeScript({ position, moves }: Decision): number {
  const biases = (MIDDLE + 1) * WIDTH;
  let total = 0;
  addRows(shared.fill(0), position);
  for (const rows of moves) {
    hidden.set(shared);
    addRows(hidden, rows);
    for (let i = 0; i < WIDTH; i++) {
      total += PRODUCT * shared[i] * (hidden[i] - shared[i]);
      hidden[i] = Math.max(0, hidden[i]);
    }
    total += dot(MIDDLE);
    for (let unit = 0; unit < MIDDLE; unit++) {
      total += Math.max(0, dot(unit) + weights[biases + unit]) * weights[biases + MIDDLE + unit];
    }
  }
  return total;
}

function secondsBy(score: typeof byKernels): number {
  const work = () => {
    for (let n = 0; n < DECISIONS; n++) score(decisions[n % decisions.length]);
  };
  return cpuSecondsFor(work) / DECISIONS;
}

function besideTypeScript(): Row {
  const agree = decisions.every((each) => Math.abs(byKernels(each) - byTypeScript(each)) < 1e-3);
  const ratio = median([1, 2, 3, 4, 5].map(() => secondsBy(byTypeScript) / secondsBy(byKernels)));
  const measured = `${ratio.toFixed(1)}x plain TypeScript${agree ? '' : ', with other scores'}`;
  return { name: "Scoring a decision's moves", measured, target: '4x', ok: agree && ratio >= 4 };
}

function besideTensorFlow(): Row {
  const given = {
    weights: [...weights],
    width: WIDTH,
    middle: MIDDLE,
    product: PRODUCT,
    decisions,
  };
  const theirs = JSON.parse(runBeside('tensorflow-js', 'network.mjs', JSON.stringify(given)));
  const agree = Math.abs(theirs.total - sumBy(decisions, byKernels)) < 0.01;
  const ours = secondsBy(byKernels);
  const [alone, batched] = [theirs.alone / ours, theirs.batched / ours];
  const ratios = `${alone.toFixed(0)}x TensorFlow.js, and ${batched.toFixed(0)}x its batches of 100`;
  const measured = ratios + (agree ? '' : ', with other scores');
  return { name: 'The same', measured, target: 'ahead', ok: agree && Math.min(alone, batched) > 1 };
}

function training(threads: number): { rate: number; megabytes: number } {
  const flags = `--new --minutes 0.5 --threads ${threads}`;
  const { decisions: made, seconds, megabytes } = figuresOf('train', 'hearts', flags);
  return { rate: made / seconds, megabytes };
}

export default function* learning(): Iterable<Row> {
  yield besideTypeScript();
  yield besideTensorFlow();
  const [one, { rate, megabytes }] = [1, 2].map(training);
  const [name, gain] = ['Hearts on two threads', rate / one.rate];
  yield {
    name: `${name}, decisions a second`,
    measured: whole(rate),
    target: '100,000',
    ok: rate >= 100_000,
  };
  yield {
    name: `${name}, against one`,
    measured: `${gain.toFixed(2)}x`,
    target: '1.7x',
    ok: gain >= 1.7,
  };
  yield {
    name: `${name}, peak memory`,
    measured: `${whole(megabytes)} MB`,
    target: '400 MB',
    ok: megabytes < 400,
  };
}
