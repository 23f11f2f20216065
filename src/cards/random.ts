/** A seeded source of chance. */
export interface Random {
  /** A whole number from 0 to `limit - 1`, each as likely as the next. */
  below(limit: number): number;
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
}

export type Seed = string | number;

const GOLDEN_RATIO = 0x9e3779b9 | 0;
const PER_WORD = 2 ** -32;

/** MurmurHash3's finaliser: every input bit affects every output bit. */
export function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/**
 * The sfc32 generator. It lives here, not in a dependency, because a seed must deal the same cards
 * in every release: any change to this file breaks every saved game.
 */
export class SeededRandom implements Random {
  private readonly key = new Int32Array(4);
  private a = 0;
  private b = 0;
  private c = 0;
  private counter = 0;

  constructor(seed: Seed = '') {
    this.reseed(seed);
  }

  /** The number 7 and the text "7" are the same seed. */
  reseed(seed: Seed): void {
    const text = String(seed);
    for (let lane = 0; lane < 4; lane++) {
      let hash = scramble(Math.imul(lane + 1, GOLDEN_RATIO));
      for (let i = 0; i < text.length; i++) hash = scramble(hash ^ text.charCodeAt(i)) + lane + 1;
      this.key[lane] = hash;
    }
    this.useStream(0);
  }

  /** Starts one of the seed's independent streams, however much of any other was used. */
  useStream(stream: number): void {
    const offset = Math.imul(stream, GOLDEN_RATIO);
    this.a = scramble((this.key[0] + offset) | 0);
    this.b = scramble((this.key[1] + offset) | 0);
    this.c = scramble((this.key[2] + offset) | 0);
    this.counter = scramble((this.key[3] + offset) | 0);
  }

  copyFrom(other: SeededRandom): void {
    this.key.set(other.key);
    this.a = other.a;
    this.b = other.b;
    this.c = other.c;
    this.counter = other.counter;
  }

  below(limit: number): number {
    let word = this.next();
    // Lemire's method: redraw the few words that would favour the low results.
    if (Math.imul(word, limit) >>> 0 < limit) {
      const surplus = 2 ** 32 % limit;
      while (Math.imul(word, limit) >>> 0 < surplus) word = this.next();
    }
    return ((word >>> 0) * limit * PER_WORD) | 0;
  }

  fraction(): number {
    return (this.next() >>> 0) * PER_WORD;
  }

  private next(): number {
    const { a, b, c, counter } = this;
    const word = (a + b + counter) | 0;
    this.counter = (counter + 1) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + word) | 0;
    return word;
  }
}

/** An index, in proportion to the first `count` weights, which add up to `total`. */
export function drawn(
  weights: readonly number[],
  random: Random,
  count: number = weights.length,
  total: number = 1,
): number {
  let index = 0;
  let rest = random.fraction() * total;
  while (index < count - 1 && (rest -= weights[index]) >= 0) index++;
  return index;
}
