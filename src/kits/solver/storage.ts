import { scramble } from '../../cards/random';

/** Each store starts small and grows. Once cleared, it keeps only so much of its room. */
const FIRST_SIZE = 64;

/** A slot is a key's three numbers, and the generation in which it was filled. */
const SLOT = 4;
const KEPT_SLOTS = 1 << 12;
const GROWTH = 4;
const FULLEST = 0.75;

/** The keys of the positions that a search has met. A `Set` would need a string for each. */
export class KeySet {
  size = 0;
  private slots = new Int32Array(FIRST_SIZE * SLOT);
  private generation = 1;

  /** Adds the key at the start of a puzzle's state. Returns whether it was new. */
  add(state: Int32Array): boolean {
    if (this.size * SLOT > this.slots.length * FULLEST) this.grow();
    const isNew = this.insert(state[0], state[1], state[2]);
    if (isNew) this.size++;
    return isNew;
  }

  /** Costs nothing after a small search, and frees the memory of a large one. */
  clear(): void {
    if (this.slots.length > KEPT_SLOTS * SLOT) this.slots = new Int32Array(KEPT_SLOTS * SLOT);
    this.generation = (this.generation + 1) | 0;
    this.size = 0;
  }

  private insert(a: number, b: number, c: number): boolean {
    const { slots, generation } = this;
    const mask = slots.length - SLOT;
    let at = scramble(scramble(a + c) ^ b) & mask;
    for (; slots[at + 3] === generation; at = (at + SLOT) & mask) {
      if (slots[at] === a && slots[at + 1] === b && slots[at + 2] === c) return false;
    }
    slots[at] = a;
    slots[at + 1] = b;
    slots[at + 2] = c;
    slots[at + 3] = generation;
    return true;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * GROWTH);
    for (let at = 0; at < old.length; at += SLOT) {
      if (old[at + 3] === this.generation) this.insert(old[at], old[at + 1], old[at + 2]);
    }
  }
}

const KEPT_NUMBERS = 1 << 15;

/** Copies of a puzzle's state, by number, packed in one array. */
export class SavedStates {
  private numbers = new Int32Array(FIRST_SIZE);

  /** Frees the memory of a large search. */
  clear(): void {
    if (this.numbers.length > KEPT_NUMBERS) this.numbers = new Int32Array(KEPT_NUMBERS);
  }

  save(index: number, state: Int32Array): void {
    const start = index * state.length;
    while (start + state.length > this.numbers.length)
      this.numbers = doubled(this.numbers, Int32Array);
    const { numbers } = this;
    for (let i = 0; i < state.length; i++) numbers[start + i] = state[i];
  }

  restore(index: number, state: Int32Array): void {
    const { numbers } = this;
    const start = index * state.length;
    for (let i = 0; i < state.length; i++) state[i] = numbers[start + i];
  }
}

const KEPT_ITEMS = 1 << 14;

/** A list that keeps its room when it is cleared, where an array would have to grow again. */
export class NumberList {
  length = 0;
  private items: Int32Array | Float64Array;

  constructor(private readonly Items: new (length: number) => Int32Array | Float64Array) {
    this.items = new Items(FIRST_SIZE);
  }

  /** Frees the memory of a large search. */
  clear(): void {
    if (this.items.length > KEPT_ITEMS) this.items = new this.Items(KEPT_ITEMS);
    this.length = 0;
  }

  at(index: number): number {
    return this.items[index];
  }

  push(item: number): void {
    if (this.length === this.items.length) this.items = doubled(this.items, this.Items);
    this.items[this.length++] = item;
  }
}

const NONE = -1;

/** A priority queue of the numbers 0, 1, 2 and so on, for priorities that are small whole numbers. */
export class BucketQueue {
  size = 0;
  /** By priority, the item added last. */
  private newest = new Int32Array(FIRST_SIZE).fill(NONE);
  /** By item, the one of the same priority that was added before it. */
  private readonly earlier = new NumberList(Int32Array);
  private lowest = 0;

  clear(): void {
    if (this.newest.length > KEPT_ITEMS) this.newest = new Int32Array(KEPT_ITEMS);
    this.newest.fill(NONE);
    this.earlier.clear();
    this.size = this.lowest = 0;
  }

  /** Adds the next number. */
  add(priority: number): void {
    while (this.newest.length <= priority)
      this.newest = doubled(this.newest, Int32Array).fill(NONE, this.newest.length);
    const { newest, earlier } = this;
    earlier.push(newest[priority]);
    newest[priority] = earlier.length - 1;
    this.lowest = Math.min(this.lowest, priority);
    this.size++;
  }

  /** Removes the newest item of the lowest priority. */
  take(): number {
    const { newest } = this;
    while (newest[this.lowest] === NONE) this.lowest++;
    const item = newest[this.lowest];
    newest[this.lowest] = this.earlier.at(item);
    this.size--;
    return item;
  }
}

function doubled<Items extends Int32Array | Float64Array>(
  numbers: Items,
  Kind: new (length: number) => Items,
): Items {
  const larger = new Kind(2 * numbers.length);
  larger.set(numbers);
  return larger;
}
