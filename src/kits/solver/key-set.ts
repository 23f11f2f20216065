import { scramble } from '../../cards/random';

/** A slot is a key's three numbers, and the generation in which it was filled. */
const SLOT = 4;
const FIRST_SLOTS = 1 << 12;
const GROWTH = 4;
const FULLEST = 0.75;

/** The keys of the positions that a search has met. A `Set` would need a string for each. */
export class KeySet {
  size = 0;
  private slots = new Int32Array(FIRST_SLOTS * SLOT);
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
    if (this.slots.length > FIRST_SLOTS * SLOT) this.slots = new Int32Array(FIRST_SLOTS * SLOT);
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
