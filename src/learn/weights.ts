// A file of weights, in the safetensors format: eight bytes for the length of a JSON header, the
// header, and then the tensors. docs/training.md lists them.

import { createHash } from 'node:crypto';
import mapValues from 'lodash/mapValues';
import range from 'lodash/range';
import sortBy from 'lodash/sortBy';
import * as v from 'valibot';
import { SeededRandom } from '../cards/random';
import type { Game } from '../engine/define/game';
import { resolveSetup } from '../engine/define/setup';
import { LiveMatch } from '../engine/match/live-match';
import type { TableSetup } from '../engine/table/table';
import { quoted } from '../text/english';
import { MOST_FEATURES } from './inputs';
import { HEAD_ROWS, WIDTH } from './network';
import type { Network } from './network';
import type { Model, Scales } from './policy';

export const MOST_WEIGHTS_BYTES = 250_000;
const FORMAT = 'cardtable 1';
/** Of the outlook's features, only the weightiest are kept. */
const MOST_OUTLOOK_ROWS = 260;
/** The moves, and the rounds, that are kept to tell whether the rules have changed. */
const SAMPLE_MOVES = 250;
const SAMPLE_ROUNDS = 6;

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

const SAMPLE = v.object({
  version: v.number(),
  players: v.number(),
  rules: v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])),
  rounds: v.pipe(
    v.array(v.object({ moves: v.string(), outcome: v.string() })),
    v.maxLength(SAMPLE_ROUNDS),
  ),
});

/** Some rounds of random play, which must go the same way for as long as the weights are used. */
type Sample = v.InferOutput<typeof SAMPLE>;

export function weightsOf(
  { vocabulary, actor, outlook }: Model,
  scales: Scales,
): Omit<Weights, 'about'> {
  const keys = vocabulary.keys.slice();
  const all = range(HEAD_ROWS + keys.length);
  const used = all.filter((row) => row < HEAD_ROWS || largestIn(outlook.row(row)) > 0);
  const weightiest = sortBy(used, (row) =>
    row < HEAD_ROWS ? -Infinity : -largestIn(outlook.row(row)),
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

function digestOf(facts: readonly string[], data: Uint8Array): string {
  return createHash('sha256').update(facts.join('\n')).update(data).digest('hex');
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
  const actor = rowsNamed('actor', Int32Array.from(range(HEAD_ROWS + keys.length)));
  return { keys, actor, outlook: rowsNamed('outlook', new Int32Array(tensor('outlook.rows'))) };
}

function checked({ rows, scales, values }: Rows): Rows {
  const fits = scales.length === rows.length && values.length === rows.length * WIDTH;
  const isRow = (row: number): boolean => row >= 0 && row < HEAD_ROWS + MOST_FEATURES;
  if (fits && rows.every(isRow) && scales.every((scale) => Math.abs(scale) < 1000))
    return { rows, scales, values };
  throw new Error('Rows that no network has.');
}

export function sampleOf(game: Game, { players, rules }: TableSetup): Sample {
  const sample: Sample = { version: game.version, players, rules, rounds: [] };
  const random = new SeededRandom('sample');
  for (let left = SAMPLE_MOVES; left > 0 && sample.rounds.length < SAMPLE_ROUNDS;) {
    const { moves, outcome } = sampleRound(game, sample, sample.rounds.length, left, (match) =>
      match.make(match.runner.legal().pick(random)),
    );
    sample.rounds.push({ moves: moves.join(), outcome });
    left -= moves.length;
  }
  return sample;
}

/** Its outcome is a digest of how many moves there were to choose from, whose turn it was and the scores. */
function sampleRound(
  game: Game,
  { players, rules }: Sample,
  index: number,
  mostMoves: number,
  move: (match: LiveMatch) => void,
): { moves: string[]; outcome: string } {
  const match = new LiveMatch(game, resolveSetup(game, { seed: index, players, rules, rounds: 1 }));
  const facts: string[] = [];
  while (match.turn !== undefined && match.moves.length < mostMoves) {
    facts.push(`${match.turn} ${match.runner.legal().size}`);
    move(match);
  }
  const outcome = digestOf([...facts, `${match.runner.table.scores}`], new Uint8Array()).slice(
    0,
    12,
  );
  return { moves: match.moves.map(({ text }) => text), outcome };
}

function playsAsIn(sample: Sample, game: Game): boolean {
  const goesAsBefore = ({ moves, outcome }: Sample['rounds'][number], index: number): boolean => {
    const texts = moves.split(',').filter(Boolean);
    const play = (match: LiveMatch): unknown => match.play(texts[match.moves.length]);
    return sampleRound(game, sample, index, texts.length, play).outcome === outcome;
  };
  try {
    return sample.version === game.version && sample.rounds.every(goesAsBefore);
  } catch {
    return false;
  }
}
