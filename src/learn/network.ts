import type { Random } from '../cards/random';
import compiled from './kernels.json';

/** These are as in assembly/kernels.ts, which describes a network. */
export const WIDTH = 96;
export const MIDDLE = 16;
const HEAD_ROWS = MIDDLE + 2;
/** A network's first rows are two heads, each of which turns a sum of rows into a score. */
export const SECOND_HEAD = HEAD_ROWS;
export const FIRST_FEATURE = 2 * HEAD_ROWS;
export const ROW_BYTES = 4 * WIDTH;
/** The hidden and middle units of one score. */
export const UNITS_BYTES = ROW_BYTES + 4 * MIDDLE;

const PAGE = 65_536;
/** Two threads that write to one line of the cache slow each other. */
const CACHE_LINE = 64;

/** A place in a `Workspace`, in bytes. */
export type Address = number;

interface Kernels {
  sumRows(out: Address, start: Address, table: Address, features: Address, end: Address): void;
  forward(units: Address, shared: Address, head: Address): number;
  backward(
    units: Address,
    shared: Address,
    head: Address,
    grads: Address,
    slope: number,
    out: Address,
  ): void;
  centre(slopes: Address, units: Address): void;
  scatter(grads: Address, touched: Address, features: Address, end: Address, slopes: Address): void;
  clear(row: Address): void;
  gather(to: Address, from: Address): void;
  adam(
    row: Address,
    moments: Address,
    grads: Address,
    scale: number,
    rate: number,
    decay: number,
  ): void;
}

/** Node has it, but its types come only with the browser's. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernels };
  Memory: new (size: { initial: number; maximum: number; shared: true }) => SharedMemory;
};

export interface SharedMemory {
  readonly buffer: SharedArrayBuffer;
}

let compiledModule: object | undefined;

/**
 * Memory that the kernels work on, which threads may share. Each thread reserves the same things in
 * the same order, and so has them at the same addresses. Pages that are never written cost nothing.
 */
export class Workspace {
  readonly memory: SharedMemory;
  readonly kernels: Kernels;
  readonly floats: Float32Array;
  readonly ints: Int32Array;
  readonly bytes: Uint8Array;
  /** A row that is never written. */
  readonly zeros: Address = 0;
  private next = ROW_BYTES;

  constructor(given: SharedMemory | { readonly megabytes: number }) {
    const pages = 'megabytes' in given ? Math.ceil((given.megabytes * 2 ** 20) / PAGE) : 0;
    const size = { initial: pages, maximum: pages, shared: true } as const;
    const memory = (this.memory = 'buffer' in given ? given : new WebAssembly.Memory(size));
    compiledModule ??= new WebAssembly.Module(Buffer.from(compiled.wasm, 'base64'));
    this.kernels = new WebAssembly.Instance(compiledModule, { env: { memory } }).exports;
    this.floats = new Float32Array(memory.buffer);
    this.ints = new Int32Array(memory.buffer);
    this.bytes = new Uint8Array(memory.buffer);
  }

  reserve(bytes: number): Address {
    const start = this.next;
    this.next += Math.ceil(bytes / CACHE_LINE) * CACHE_LINE;
    if (this.next > this.bytes.length) throw new RangeError('The workspace is too small.');
    return start;
  }

  floatsAt(address: Address, length: number): Float32Array {
    return this.floats.subarray(address / 4, address / 4 + length);
  }
}

/** A table of weights: the heads, and then a row for each feature. */
export class Network {
  readonly table: Address;
  readonly weights: Float32Array;

  constructor(
    readonly space: Workspace,
    readonly rows: number,
  ) {
    this.table = space.reserve(rows * ROW_BYTES);
    this.weights = space.floatsAt(this.table, rows * WIDTH);
  }

  row(index: number): Float32Array {
    return this.weights.subarray(index * WIDTH, (index + 1) * WIDTH);
  }

  /** Scores start near 0, so that a new policy plays at random. */
  startHead(random: Random, head: number = 0): void {
    for (let unit = 0; unit < MIDDLE; unit++)
      scatterValues(this.row(head + unit), Math.sqrt(2 / WIDTH), random);
    scatterValues(this.row(head + MIDDLE + 1).subarray(MIDDLE, 2 * MIDDLE), 0.05, random);
  }
}

/** Evenly spread values with this standard deviation. */
export function scatterValues(values: Float32Array, deviation: number, random: Random): void {
  for (let i = 0; i < values.length; i++)
    values[i] = (random.fraction() - 0.5) * Math.sqrt(12) * deviation;
}

/** Where one thread adds up a network's gradients. */
export class Gradients {
  readonly grads: Address;
  /** A byte for each row. */
  readonly touched: Address;
  private readonly slopes: Address;
  private readonly total: Address;

  constructor(readonly network: Network) {
    const { space, rows } = network;
    this.grads = space.reserve(rows * ROW_BYTES);
    this.touched = space.reserve(rows);
    this.slopes = space.reserve(3 * ROW_BYTES);
    this.total = this.slopes + ROW_BYTES;
  }

  /** For a score, given the features that it added to those that it shares with others. */
  addScore({ units, shared, start, end, head }: Score, slope: number): void {
    const { grads, touched, slopes, network } = this;
    const { kernels, bytes } = network.space;
    const at = head * ROW_BYTES;
    if (bytes[touched + head] === 0) bytes.fill(1, touched + head, touched + head + HEAD_ROWS);
    kernels.backward(units, shared, network.table + at, grads + at, slope, slopes);
    kernels.scatter(grads, touched, start, end, slopes);
  }

  /** For the features that the scores since the last call have shared. */
  addShared({ start, end, units }: Sum): void {
    const { grads, touched, total, network } = this;
    network.space.kernels.centre(total, units);
    network.space.kernels.scatter(grads, touched, start, end, total);
    network.space.kernels.clear(total);
  }
}

/** A list of features in a workspace. */
interface Span {
  readonly start: Address;
  readonly end: Address;
}

export interface Sum extends Span {
  readonly units: Address;
}

/** A network's answer, with all that is needed to learn from it. */
export interface Score extends Sum {
  /** The first row of the head that gave it. */
  readonly head: number;
  /** The units of the sum that it added to. */
  readonly shared: Address;
  readonly value: number;
}

const WEIGHT_DECAY = 0.05;

/** Moves a network down its threads' gradients, by Adam. Rows that nothing touched stay as they are. */
export class Optimiser {
  readonly byThread: readonly Gradients[];
  private readonly moments: Address;

  constructor(
    readonly network: Network,
    threads: number,
  ) {
    this.moments = network.space.reserve(2 * network.rows * ROW_BYTES);
    this.byThread = Array.from({ length: threads }, () => new Gradients(network));
  }

  /** The gradients are the sum over so many `samples`. */
  step(rate: number, samples: number): void {
    const { network, moments } = this;
    const [{ grads }] = this.byThread;
    for (let row = 0, at = 0; row < network.rows; row++, at += ROW_BYTES) {
      if (!this.gather(row)) continue;
      const scale = 1 / Math.max(1, samples);
      network.space.kernels.adam(
        network.table + at,
        moments + 2 * at,
        grads + at,
        scale,
        rate,
        WEIGHT_DECAY,
      );
    }
  }

  /** Sums a row's gradients in the first thread's, in the same order every time. Says if it has any. */
  private gather(row: number): boolean {
    const { byThread, network } = this;
    const { bytes, kernels } = network.space;
    let isTouched = false;
    for (let thread = 0; thread < byThread.length; thread++) {
      const { grads, touched } = byThread[thread];
      if (bytes[touched + row] === 0) continue;
      bytes[touched + row] = 0;
      isTouched = true;
      if (thread > 0) kernels.gather(byThread[0].grads + row * ROW_BYTES, grads + row * ROW_BYTES);
    }
    return isTouched;
  }
}
