// A file of weights, in the safetensors format: eight bytes for the length of a JSON header, the
// header, and then the tensors. docs/training.md lists them.

import mapValues from 'lodash/mapValues';
import range from 'lodash/range';
import sortBy from 'lodash/sortBy';
import * as v from 'valibot';
import type { Game } from '../engine/define/game';
import { quoted } from '../text/english';
import { MOST_FEATURES } from './inputs';
import { FIRST_FEATURE, WIDTH } from './network';
import type { Network } from './network';
import type { Model, Scales } from './model';
import { SAMPLE, digestOf, playsAsIn } from './sample';
import type { Sample } from './sample';

export const MOST_WEIGHTS_BYTES = 250_000;
const FORMAT = 'cardtable 1';
/** Of the outlook's features, only the weightiest are kept. */
const MOST_OUTLOOK_ROWS = 260;

/** Why a file of weights cannot be used, as the end of a sentence. */
export class WeightsError extends Error {}

/** Rows of a network, each as small whole numbers and a scale. */
interface Rows {
  readonly rows: Int32Array;
  readonly scales: Float32Array;
  readonly values: Int8Array;
}

export interface Weights {
  readonly keys: Int32Array;
  readonly actor: Rows;
  readonly outlook: Rows;
  readonly scales: Scales;
  readonly about: About;
}

/** Where the weights came from. */
interface About {
  readonly game: string;
  readonly command: string;
  readonly rounds: number;
  readonly sample: Sample;
}

export function weightsOf(
  { vocabulary, actor, outlook }: Model,
  scales: Scales,
): Omit<Weights, 'about'> {
  const keys = vocabulary.keys.slice();
  const all = range(FIRST_FEATURE + keys.length);
  const used = all.filter((row) => largestIn(outlook.row(row)) > 0);
  const weightiest = sortBy(used, (row) =>
    row < FIRST_FEATURE ? -Infinity : -largestIn(outlook.row(row)),
  );
  return {
    keys,
    actor: rowsOf(actor, all),
    outlook: rowsOf(outlook, weightiest.slice(0, MOST_OUTLOOK_ROWS)),
    scales,
  };
}

function rowsOf(network: Network, rows: readonly number[]): Rows {
  const scales = Float32Array.from(rows, (row) => largestIn(network.row(row)) / 127);
  const values = new Int8Array(rows.length * WIDTH);
  rows.forEach((row, i) =>
    values.set(
      network.row(row).map((weight) => Math.round(weight / scales[i])),
      i * WIDTH,
    ),
  );
  return { rows: Int32Array.from(rows), scales, values };
}

function largestIn(row: Float32Array): number {
  return row.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 0);
}

export function loadWeights(model: Model, weights: Weights): void {
  for (const key of weights.keys) model.vocabulary.add(key);
  for (const name of ['actor', 'outlook'] as const) {
    const { rows, scales, values } = weights[name];
    const all = model[name].weights;
    rows.forEach((row, i) => {
      for (let unit = 0; unit < WIDTH; unit++)
        all[row * WIDTH + unit] = values[i * WIDTH + unit] * scales[i];
    });
  }
}

type Tensor = Int32Array | Float32Array | Int8Array;

export function bytesOf({ keys, actor, outlook, scales, about }: Weights): Buffer {
  const tensors: Record<string, Tensor> = {
    keys,
    'actor.scales': actor.scales,
    'outlook.rows': outlook.rows,
    'outlook.scales': outlook.scales,
    'actor.values': actor.values,
    'outlook.values': outlook.values,
  };
  const data = Buffer.concat(Object.values(tensors).map(({ buffer }) => new Uint8Array(buffer)));
  const { game, command, rounds, sample } = about;
  const inJson = { scales: JSON.stringify(scales), sample: JSON.stringify(sample) };
  const facts = { game, command, rounds: `${rounds}`, ...inJson };
  const metadata = { format: FORMAT, ...facts, sha256: digestOf(Object.values(facts), data) };
  return framed({ __metadata__: metadata, ...headerFor(tensors) }, data);
}

function headerFor(tensors: Record<string, Tensor>): object {
  let end = 0;
  return mapValues(tensors, (tensor) => {
    const isRows = tensor instanceof Int8Array;
    const dtype = isRows ? 'I8' : tensor instanceof Int32Array ? 'I32' : 'F32';
    const shape = isRows ? [tensor.length / WIDTH, WIDTH] : [tensor.length];
    return { dtype, shape, data_offsets: [end, (end += tensor.byteLength)] };
  });
}

function framed(header: object, data: Buffer): Buffer {
  const json = Buffer.from(JSON.stringify(header));
  const [length, padding] = [Buffer.alloc(8), Buffer.alloc(-json.length & 7, ' ')];
  length.writeUInt32LE(json.length + padding.length);
  return Buffer.concat([length, json, padding, data]);
}

/** Throws a `WeightsError` unless the weights are whole, and were made for this game as it is now. */
export function readWeights(bytes: Buffer, game: Game): Weights {
  let weights: Weights;
  try {
    weights = parsed(bytes);
  } catch (error) {
    throw error instanceof WeightsError ? error : new WeightsError('is damaged', { cause: error });
  }
  if (weights.about.game !== game.id)
    throw new WeightsError(`was made for ${quoted(weights.about.game)}`);
  if (!playsAsIn(weights.about.sample, game))
    throw new WeightsError('was made for rules that have since changed');
  return weights;
}

function parsed(bytes: Buffer): Weights {
  const start = 8 + Number(bytes.readBigUInt64LE());
  const { __metadata__: metadata = {}, ...header } = JSON.parse(bytes.toString('utf8', 8, start));
  const { format, game, command, rounds, scales, sample, sha256 } = metadata;
  if (!/^cardtable /.test(format)) throw new WeightsError('holds no opponent for cardtable');
  if (format !== FORMAT) throw new WeightsError('was made by a later release of cardtable');
  const data = bytes.subarray(start);
  if (sha256 !== digestOf([game, command, rounds, scales, sample], data))
    throw new Error('Another digest.');
  const tensor = (name: string): ArrayBuffer =>
    new Uint8Array(data.subarray(...header[name].data_offsets)).buffer;
  const size = v.pipe(v.number(), v.gtValue(0));
  return {
    ...networksIn(tensor),
    scales: v.parse(v.object({ lead: size, chance: size }), JSON.parse(scales)),
    about: { game, command, rounds: Number(rounds), sample: v.parse(SAMPLE, JSON.parse(sample)) },
  };
}

function networksIn(
  tensor: (name: string) => ArrayBuffer,
): Pick<Weights, 'keys' | 'actor' | 'outlook'> {
  const keys = new Int32Array(tensor('keys'));
  const rowsNamed = (name: string, rows: Int32Array): Rows => {
    const scales = new Float32Array(tensor(`${name}.scales`));
    return checked({ rows, scales, values: new Int8Array(tensor(`${name}.values`)) });
  };
  const actor = rowsNamed('actor', Int32Array.from(range(FIRST_FEATURE + keys.length)));
  return { keys, actor, outlook: rowsNamed('outlook', new Int32Array(tensor('outlook.rows'))) };
}

function checked({ rows, scales, values }: Rows): Rows {
  const fits = scales.length === rows.length && values.length === rows.length * WIDTH;
  const isRow = (row: number): boolean => row >= 0 && row < FIRST_FEATURE + MOST_FEATURES;
  if (fits && rows.every(isRow) && scales.every((scale) => Math.abs(scale) < 1000))
    return { rows, scales, values };
  throw new Error('Rows that no network has.');
}
