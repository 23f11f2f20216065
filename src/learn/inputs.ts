// A feature is known by a key, made from its name and a few small numbers. So nothing has to be laid
// out beforehand: the features that come up in a game are given rows, the commonest first.

import type { CardSet } from '../cards/card-set';
import { scramble } from '../cards/random';
import { HEAD_ROWS, UNITS_BYTES } from './network';
import type { Address, Network, Score, Span, Workspace } from './network';

/** With the head and the outlook, as many as fit in a file of 250 KB. */
export const MOST_FEATURES = 2000;
const SLOTS = 8192;
const SLOT_SHIFT = 32 - Math.log2(SLOTS);

export type Feature = number;
export type Features<Names extends readonly string[]> = Readonly<Record<Names[number], Feature>>;

export function featureNamed(name: string): Feature {
  let key = 0;
  for (let i = 0; i < name.length; i++) key = scramble(key + name.charCodeAt(i));
  return key;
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

  get isFull(): boolean {
    return this.list[0] === MOST_FEATURES;
  }

  /** 0 for a key that has none. */
  rowOf(key: number): number {
    return this.slots[this.slotOf(key) + 1];
  }

  /** Returns the new key's row. */
  add(key: number): number {
    const row = HEAD_ROWS + this.list[0];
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
    const key = feature | 0;
    const row = this.vocabulary.rowOf(key);
    if (row !== 0) this.addRow(row, amount);
    else this.unknown?.set(key, (this.unknown.get(key) ?? 0) + 1);
  }

  /** One case for each card. */
  addCards(feature: Feature, cards: CardSet, b: number = 0, amount: number = 1): void {
    cards.forEach((card) => this.addAmount(feature + card + (b << 8), amount));
  }

  addRow(row: number, amount: number): void {
    const at = this.next >> 2;
    this.ints[at] = row;
    this.floats[at + 1] = amount;
    this.next += 8;
  }

  /** The sum of a list's rows, to which `score` can add others. */
  sum(network: Network, { start, end }: Span): Address {
    const units = this.units();
    this.space.kernels.sumRows(units, this.space.zeros, network.table, start, end);
    return units;
  }

  /** Scores the features that have been written since `start`, with a sum that they add to. */
  score({ table }: Network, start: Address, sum: Address = this.space.zeros): Score {
    const { kernels } = this.space;
    const end = this.next;
    const units = this.units();
    kernels.sumRows(units, sum, table, start, end);
    return { start, end, units, value: kernels.forward(units, table) };
  }

  private units(): Address {
    const units = (this.next + 15) & ~15;
    this.next = units + UNITS_BYTES;
    return units;
  }
}

/** A small whole number as it is, and a larger one in steps that widen. */
export function graded(value: number): number {
  const size = Math.abs(value);
  if (size <= 13) return Math.round(value);
  return Math.sign(value) * Math.min(60, Math.round(13 + 3 * Math.log2(size / 13))) || 0;
}

/** Two steps for each doubling. */
export function roughly(value: number): number {
  return Math.sign(value) * Math.min(60, Math.round(2 * Math.log2(1 + Math.abs(value)))) || 0;
}

export function clipped(value: number, most: number): number {
  return Math.max(-most, Math.min(most, value));
}
