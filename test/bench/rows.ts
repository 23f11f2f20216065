import type { Build } from './builds';

/** One line of a benchmark's report. A figure given only for comparison has no target. */
export interface Row {
  name: string;
  measured: string;
  target?: string;
  ok?: boolean;
}

/** `earlier` is the build that `--against` names. */
export type Section = (earlier?: Build) => Iterable<Row> | AsyncIterable<Row> | Promise<Row[]>;

/** Prints a row. One that misses its target makes the run fail. */
export function report({ name, measured, target, ok }: Row): void {
  const verdict = ok === undefined ? '' : ok ? 'ok' : 'MISS';
  const aim = target === undefined ? '' : `  (target: ${target})`;
  console.log(`${verdict.padEnd(5)}${name.padEnd(50)} ${measured}${aim}`);
  if (ok === false) process.exitCode = 1;
}

export function median(numbers: readonly number[]): number {
  return [...numbers].sort((a, b) => a - b)[numbers.length >> 1];
}

export function whole(number: number): string {
  return Math.round(number).toLocaleString('en-US');
}
