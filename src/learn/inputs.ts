// A feature is known by a key, made from its name and a few small numbers. So nothing has to be laid
// out beforehand: the features that come up in a game are given rows, the commonest first.

import type { CardSet } from '../cards/card-set';
import { scramble } from '../cards/random';
import { FIRST_FEATURE, ROW_BYTES, UNITS_BYTES } from './network';
import type { Address, Network, Score, Sum, Workspace } from './network';

/** With the head and the outlook, as many as fit in a file of 250 KB. */
export const MOST_FEATURES = 2000;
const SLOTS = 8192;
const SLOT_SHIFT = 32 - Math.log2(SLOTS);

export type Feature = number;
export type Features<Names extends readonly string[]> = Readonly<Record<Names[number], Feature>>;

export function featureNamed(name: string): Feature {
  let key = 0;
  for (let i = 0; i < name.length; i++) key = scramble(key + name.charCodeAt(i));
  // Small enough that the numbers of its cases can be added without overflow.
  return key >> 2;
}

/** Features by their names, within one context such as a command. */
export function featuresNamed<const Name extends string>(
  names: readonly Name[],
  context: string,
): Readonly<Record<Name, Feature>> {
  const entries = names.map((name) => [name, featureNamed(`${context} ${name}`)]);
  return Object.fromEntries(entries);
}

/** Gives each feature's key a row of the networks. */
export class Vocabulary {
  /** Pairs of a key and its row, by open addressing. Row 0 is the head's, and so marks a free slot. */
  private readonly slots: Int32Array;
  /** How many keys there are, and then each in the order of its row. */
  private readonly list: Int32Array;

  constructor(space: Workspace) {
    const intsFor = (length: number): Int32Array =>
      new Int32Array(space.memory.buffer, space.reserve(4 * length), length);
    this.slots = intsFor(2 * SLOTS);
    this.list = intsFor(1 + MOST_FEATURES);
  }

  get keys(): Int32Array {
    return this.list.subarray(1, 1 + this.list[0]);
  }

  /** How many more keys it can take. */
  get room(): number {
    return MOST_FEATURES - this.list[0];
  }

  /** 0 for a key that has none. */
  rowOf(key: number): number {
    return this.slots[this.slotOf(key) + 1];
  }

  /** Returns the new key's row. */
  add(key: number): number {
    const row = FIRST_FEATURE + this.list[0];
    this.list[++this.list[0]] = key;
    this.slots.set([key, row], this.slotOf(key));
    return row;
  }

  private slotOf(key: number): number {
    const { slots } = this;
    let slot = (Math.imul(key, 0x9e3779b1) >>> SLOT_SHIFT) * 2;
    while (slots[slot] !== key && slots[slot + 1] !== 0) slot = (slot + 2) % (2 * SLOTS);
    return slot;
  }
}

/** Room for the features and units of one decision, however many moves it has. */
const ROOM_FOR_A_DECISION = 2 ** 20;

/** Writes lists of features, and scores them. All stay in the workspace until `next` is set back. */
export class Inputs {
  next: Address;
  /** If it is set, how often each key without a row has come up. */
  unknown: Map<number, number> | undefined = undefined;
  private readonly first: Address;
  private readonly limit: Address;
  private readonly ints: Int32Array;
  private readonly floats: Float32Array;

  constructor(
    private readonly space: Workspace,
    private readonly vocabulary: Vocabulary,
    megabytes: number,
  ) {
    this.first = this.next = space.reserve(megabytes * 2 ** 20 + ROOM_FOR_A_DECISION);
    this.limit = this.first + megabytes * 2 ** 20;
    ({ ints: this.ints, floats: this.floats } = space);
  }

  get isFull(): boolean {
    return this.next > this.limit;
  }

  clear(): void {
    this.next = this.first;
  }

  /** One case of a feature, told from its others by up to three numbers between -128 and 127. */
  add(feature: Feature, a: number = 0, b: number = 0, c: number = 0): void {
    this.addAmount(feature + a + (b << 8) + (c << 16), 1);
  }

  addAmount(feature: Feature, amount: number): void {
    const at = this.next >> 2;
    this.ints[at] = feature;
    this.floats[at + 1] = amount;
    this.next += 8;
  }

  /** A larger number is an amount too, since its own case may be too rare to be learnt alone. */
  addNumber(feature: Feature, value: number): void {
    const size = Math.abs(value);
    if (size === 0 || !(size < Infinity)) return;
    this.add(feature, graded(value));
    if (size > 3) this.addAmount(feature + 100, (Math.sign(value) * logOf(size)) / 2);
  }

  /** Shares a number between the two nearest cases of `roughly`, so that every change in it counts. */
  addBetween(feature: Feature, value: number): void {
    const steps = Math.sign(value) * Math.min(29, 2 * Math.log2(1 + Math.abs(value)));
    const below = Math.floor(steps);
    this.addAmount(feature + below, 1 - (steps - below));
    this.addAmount(feature + below + 1, steps - below);
  }

  /** One case for each card. */
  addCards(feature: Feature, cards: CardSet, b: number = 0, amount: number = 1): void {
    cards.forEach((card) => this.addAmount(feature + card + (b << 8), amount));
  }

  /** Turns the features that have been written since `start` into rows. Those with none are left out. */
  findRows(start: Address): void {
    const { ints, vocabulary, unknown } = this;
    let to = start >> 2;
    for (let at = to, end = this.next >> 2; at < end; at += 2) {
      const key = ints[at];
      ints[to] = vocabulary.rowOf(key);
      ints[to + 1] = ints[at + 1];
      if (ints[to] !== 0) to += 2;
      else unknown?.set(key, (unknown.get(key) ?? 0) + 1);
    }
    this.next = to << 2;
  }

  /** The sum of the rows since `start`, to which `score` can add others. */
  sum({ table }: Network, start: Address): Sum {
    const [end, units] = [this.next, this.units()];
    this.space.kernels.sumRows(units, this.space.zeros, table, start, end);
    return { start, end, units };
  }

  /** Scores the rows since `start`, with a sum that they add to. */
  score({ table }: Network, start: Address, sum?: Sum, head: number = 0): Score {
    const { kernels, zeros } = this.space;
    const end = this.next;
    const units = this.units();
    const shared = sum === undefined ? zeros : sum.units;
    kernels.sumRows(units, shared, table, start, end);
    const value = kernels.forward(units, shared, table + head * ROW_BYTES);
    return { start, end, units, head, shared, value };
  }

  private units(): Address {
    const units = (this.next + 15) & ~15;
    this.next = units + UNITS_BYTES;
    return units;
  }
}

const LOGS = Float64Array.from({ length: 128 }, (_, n) => Math.log1p(n));

function logOf(size: number): number {
  return size < LOGS.length ? LOGS[size | 0] : Math.log1p(size);
}

/** A small whole number as it is, and a larger one in steps that widen. */
export function graded(value: number): number {
  const size = Math.abs(value);
  if (size <= 13) return Math.round(value) | 0;
  const steps = Math.min(60, Math.round(13 + 4.3 * (logOf(size) - LOGS[13])));
  return value < 0 ? -steps : steps;
}

/** Two steps for each doubling. */
export function roughly(value: number): number {
  const size = Math.min(Math.abs(value) + 1, 30_000);
  const steps = 31 - Math.clz32(Math.SQRT2 * size * size);
  return value < 0 ? 0 - steps : steps;
}

export function clipped(value: number, most: number): number {
  return Math.max(-most, Math.min(most, value));
}
