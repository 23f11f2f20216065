// A set of numbers below 64 is two 32-bit words: `low` for 0 to 31 and `high` for the rest.
// Nothing here branches, since a branch on a random card is guessed wrong half of the time.

/** By half a word, which is one suit of cards, the number of its set bits. */
const COUNTS = new Uint8Array(1 << 16);
for (let byte = 1; byte < 256; byte++) COUNTS[byte] = COUNTS[byte >> 1] + (byte & 1);
// Copied a high byte at a time, since a loop over them all would be felt at start-up.
const withMore = Array.from({ length: 9 }, (_, more) => COUNTS.slice(0, 256).map((n) => n + more));
for (let byte = 1; byte < 256; byte++) COUNTS.set(withMore[COUNTS[byte]], byte << 8);

/** At `byte * 8 + n`, the position of the byte's set bit that has `n` others below it. */
const NTH_IN_BYTE = new Uint8Array(256 * 8);
for (let byte = 1; byte < 256; byte++) {
  for (let rest = byte, n = 0; rest !== 0; rest &= rest - 1) {
    NTH_IN_BYTE[byte * 8 + n++] = lowestBit(rest);
  }
}

export function countBits(word: number): number {
  return COUNTS[word & 0xffff] + COUNTS[word >>> 16];
}

export function countBoth(low: number, high: number): number {
  return countBits(low) + countBits(high);
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** A position's bit in the low word, or 0 if it lies in the high one. */
export function lowBit(position: number): number {
  return ((position >> 5) ^ 1) << position;
}

export function highBit(position: number): number {
  return (position >> 5) << position;
}

export function hasBit(low: number, high: number, position: number): boolean {
  return (((low ^ ((low ^ high) & ((31 - position) >> 31))) >>> position) & 1) === 1;
}

/** The position of the set bit that has `n` others below it. */
export function nthBit(low: number, high: number, n: number): number {
  const inLow = countBits(low);
  const ifHigh = (inLow - 1 - n) >> 31;
  return (32 & ifHigh) + nthInWord(low ^ ((low ^ high) & ifHigh), n - (inLow & ifHigh));
}

function nthInWord(word: number, n: number): number {
  const inLow = COUNTS[word & 0xffff];
  const ifHigh = (inLow - 1 - n) >> 31;
  return (16 & ifHigh) + nthInHalf(word >>> (16 & ifHigh), n - (inLow & ifHigh));
}

function nthInHalf(half: number, n: number): number {
  const inLow = COUNTS[half & 0xff];
  const ifHigh = (inLow - 1 - n) >> 31;
  const byte = (half >>> (8 & ifHigh)) & 0xff;
  return (8 & ifHigh) + NTH_IN_BYTE[(byte << 3) | (n - (inLow & ifHigh))];
}
