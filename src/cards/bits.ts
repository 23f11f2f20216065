// A set of numbers below 64 is two 32-bit words: `low` for 0 to 31 and `high` for the rest.

export function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function hasBit(low: number, high: number, position: number): boolean {
  return (((position < 32 ? low : high) >>> position) & 1) === 1;
}

/** The position of the set bit that has `n` others below it. */
export function nthBit(low: number, high: number, n: number): number {
  const inLow = countBits(low);
  let word = n < inLow ? low : high;
  for (let skip = n < inLow ? n : n - inLow; skip > 0; skip--) word &= word - 1;
  return lowestBit(word) + (n < inLow ? 0 : 32);
}
