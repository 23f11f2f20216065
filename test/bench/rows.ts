/** One line of a benchmark's report. A figure given only for comparison has no target. */
export interface Row {
  name: string;
  measured: string;
  target?: string;
  ok?: boolean;
}

/** Prints a row. One that misses its target makes the run fail. */
export function report({ name, measured, target, ok }: Row): void {
  const verdict = ok === undefined ? '' : ok ? 'ok' : 'MISS';
  const aim = target === undefined ? '' : `  (target: ${target})`;
  console.log(`${verdict.padEnd(5)}${name.padEnd(50)} ${measured}${aim}`);
  if (ok === false) process.exitCode = 1;
}

/** The names asked for on the command line, or all of them. */
export function chosenFrom(names: string[]): string[] {
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !names.includes(name));
  if (unknown === undefined) return asked.length > 0 ? asked : names;
  console.error(`There is no "${unknown}". Choose from: ${names.join(', ')}.`);
  process.exit(2);
}

export function median(numbers: readonly number[]): number {
  return [...numbers].sort((a, b) => a - b)[numbers.length >> 1];
}

export function whole(number: number): string {
  return Math.round(number).toLocaleString('en-US');
}
