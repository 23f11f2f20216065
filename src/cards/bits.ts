// A set of numbers below 64 is two 32-bit words: `low` for 0 to 31 and `high` for the rest.
// Nothing here branches, since a branch on a random card is guessed wrong half of the time.

/** Multiplying by this adds to each byte of a word all the bytes below it. */
const ONE_IN_EACH_BYTE = 0x01010101;
const TOP_OF_EACH_BYTE = 0x80808080 | 0;

/** At `byte * 8 + n`, the position of the byte's set bit that has `n` others below it. */
const NTH_IN_BYTE = new Uint8Array(256 * 8);
for (let byte = 1; byte < 256; byte++) {
  for (let rest = byte, n = 0; rest !== 0; rest &= rest - 1) {
    NTH_IN_BYTE[byte * 8 + n++] = lowestBit(rest);
  }
}

/** In each four bits, how many of them are set. */
function nibbleCounts(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  return (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
}

/** In each byte, the number of set bits in that byte and those below it. */
function runningCounts(word: number): number {
  const nibbles = nibbleCounts(word);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, ONE_IN_EACH_BYTE);
}

export function countBits(word: number): number {
  return runningCounts(word) >>> 24;
}

/** The set bits of both words, for little more than the price of one. */
export function countBoth(low: number, high: number): number {
  const nibbles = (nibbleCounts(low) + nibbleCounts(high)) | 0;
  const bytes = (nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f);
  return Math.imul(bytes, ONE_IN_EACH_BYTE) >>> 24;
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
  const counts = runningCounts(word);
  // A byte keeps its top bit if its count is at most n, so that the wanted bit lies beyond it.
  const passed = ((Math.imul(n, ONE_IN_EACH_BYTE) | TOP_OF_EACH_BYTE) - counts) & TOP_OF_EACH_BYTE;
  const start = (Math.imul(passed >>> 7, ONE_IN_EACH_BYTE) >>> 24) << 3;
  const below = ((counts << 8) >>> start) & 0xff;
  return start + NTH_IN_BYTE[(((word >>> start) & 0xff) << 3) | (n - below)];
}
