// The learner's kernels beside plain TypeScript, and the speed of self-play with learning included.

import { execFileSync } from 'node:child_process';
import { SeededRandom } from '../../../src/cards/random';
import { Inputs, MOST_FEATURES, Vocabulary } from '../../../src/learn/inputs';
import {
  HEAD_ROWS,
  MIDDLE,
  Network,
  WIDTH,
  Workspace,
  scatterValues,
} from '../../../src/learn/network';
import { scratch } from '../../support/run';
import { THIS_BUILD } from '../builds';
import { cpuSecondsFor } from '../rates';
import { median, whole } from '../rows';
import type { Row } from '../rows';

/** As in a decision of Hearts. */
const [OF_POSITION, OF_MOVE, MOVES] = [100, 20, 5];
const DECISIONS = 20_000;

const random = new SeededRandom('learning');
const space = new Workspace({ megabytes: 3 });
const network = new Network(space, HEAD_ROWS + MOST_FEATURES);
const inputs = new Inputs(space, new Vocabulary(space), 0);
scatterValues(network.weights, 0.1, random);

const anyRows = (length: number) =>
  Array.from({ length }, () => HEAD_ROWS + random.below(MOST_FEATURES));
const decisions = Array.from({ length: 100 }, () => ({
  position: anyRows(OF_POSITION),
  moves: Array.from({ length: MOVES }, () => anyRows(OF_MOVE)),
}));
type Decision = (typeof decisions)[number];

function byKernels({ position, moves }: Decision): number {
  const write = (rows: number[]) => {
    const start = inputs.next;
    for (const row of rows) inputs.addRow(row, 1);
    return start;
  };
  inputs.clear();
  const sum = inputs.sum(network, { start: write(position), end: inputs.next });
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
    for (let i = 0; i < WIDTH; i++) hidden[i] = Math.max(0, hidden[i]);
    total += dot(MIDDLE);
    for (let unit = 0; unit < MIDDLE; unit++) {
      total += Math.max(0, dot(unit) + weights[biases + unit]) * weights[biases + MIDDLE + unit];
    }
  }
  return total;
}

function kernels(): Row {
  const agree = decisions.every((each) => Math.abs(byKernels(each) - byTypeScript(each)) < 1e-3);
  const secondsBy = (score: typeof byKernels) =>
    cpuSecondsFor(() => {
      for (let n = 0; n < DECISIONS; n++) score(decisions[n % decisions.length]);
    });
  const ratio = median([1, 2, 3, 4, 5].map(() => secondsBy(byTypeScript) / secondsBy(byKernels)));
  const measured = `${ratio.toFixed(1)}x plain TypeScript${agree ? '' : ', with other scores'}`;
  return { name: "Scoring a decision's moves", measured, target: '4x', ok: agree && ratio >= 4 };
}

function decisionsASecond(threads: number): number {
  const words = `train hearts --new --minutes 0.3 --threads ${threads} --json`.split(' ');
  const env = { ...process.env, CARDTABLE_HOME: scratch() };
  const { decisions: made, seconds } = JSON.parse(
    execFileSync(process.execPath, [THIS_BUILD.cli, ...words], { env, encoding: 'utf8' }),
  );
  return made / seconds;
}

export default function* learning(): Iterable<Row> {
  yield kernels();
  const [one, two] = [1, 2].map(decisionsASecond);
  const name = 'Hearts on two threads';
  yield {
    name: `${name}, decisions a second`,
    measured: whole(two),
    target: '100,000',
    ok: two >= 100_000,
  };
  yield {
    name: `${name}, against one`,
    measured: `${(two / one).toFixed(2)}x`,
    target: '1.7x',
    ok: two / one >= 1.7,
  };
}
