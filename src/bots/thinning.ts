/** A choice of more numbers than this is thinned. It leaves a bid of 0 to 13 whole. */
export const WIDEST_RANGE = 16;

/** Places in a range, as powers of its length: small amounts are told apart most finely. */
const POWERS = [0.2, 0.4, 0.6, 0.8];
const FRACTIONS = [0.25, 0.5, 0.75];

/**
 * The indexes of the numbers that stand for a wide, rising range: its ends, and between them the
 * amounts that the game names or, if it names none, a spread. It lists none of the others.
 */
export function thinned(
  count: number,
  amountAt: (index: number) => number,
  named: readonly number[],
): number[] {
  const between =
    named.length > 0
      ? named.map((amount) => firstAtLeast(amount, count, amountAt))
      : [...POWERS.map((power) => count ** power - 1), ...FRACTIONS.map((part) => count * part)];
  return [...new Set([0, ...between.map(Math.round), count - 1])].sort((a, b) => a - b);
}

function firstAtLeast(amount: number, count: number, amountAt: (index: number) => number): number {
  let [low, high] = [0, count - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (amountAt(middle) < amount) low = middle + 1;
    else high = middle;
  }
  return low;
}
