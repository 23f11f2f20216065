// The learner's network in TensorFlow.js, on its WebAssembly back end. It reads the weights and the
// decisions as JSON, and prints the sum of their scores and the CPU seconds for each, by batch size.

import process from 'node:process';
import { json } from 'node:stream/consumers';
import '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';

const { weights, width, middle, product, decisions } = await json(process.stdin);
if (!(await tf.setBackend('wasm'))) throw new Error('The WebAssembly back end did not start.');

const table = tf.tensor2d(weights, [weights.length / width, width]);
const part = (row, column, rows, columns) => tf.slice(table, [row, column], [rows, columns]);
const [upper, skip] = [part(0, 0, middle, width), part(middle, 0, 1, width)].map((rows) =>
  tf.transpose(rows),
);
const biases = tf.tensor1d(part(middle + 1, 0, 1, middle).dataSync());
const outputs = tf.transpose(part(middle + 1, middle, 1, middle));

function sumOf(lists) {
  return tf.sum(tf.gather(table, tf.tensor(lists, undefined, 'int32')), -2);
}

function scoresOf(batch) {
  const position = sumOf(batch.map((each) => [each.position]));
  const moves = sumOf(batch.map((each) => each.moves));
  const hidden = tf.reshape(tf.relu(tf.add(position, moves)), [-1, width]);
  const units = tf.fused.matMul({ a: hidden, b: upper, bias: biases, activation: 'relu' });
  const products = tf.reshape(tf.sum(tf.mul(position, moves), -1), [-1, 1]);
  return tf.addN([tf.matMul(hidden, skip), tf.matMul(units, outputs), tf.mul(products, product)]);
}

function totalBy(size) {
  let total = 0;
  for (let first = 0; first < decisions.length; first += size) {
    const scores = tf.tidy(() => scoresOf(decisions.slice(first, first + size)).dataSync());
    for (const score of scores) total += score;
  }
  return total;
}

function secondsBy(size) {
  const passes = 20;
  for (let pass = 0; pass < passes; pass++) totalBy(size);
  const before = process.cpuUsage();
  for (let pass = 0; pass < passes; pass++) totalBy(size);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6 / passes / decisions.length;
}

const [alone, batched] = [1, decisions.length].map(secondsBy);
process.stdout.write(JSON.stringify({ total: totalBy(1), alone, batched }));
