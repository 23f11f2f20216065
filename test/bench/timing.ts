import { spawnSync } from 'node:child_process';
import { CLI } from '../support/run';
import type { Row } from './rows';

const RUNS = 5;

/** The median time of the whole command, start-up included, in milliseconds. */
export function timeOf(args: string[], expectedStatus = 0): number {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, [CLI, ...args], { input: '' });
    if (status !== expectedStatus) throw new Error(`${args.join(' ')}: exit ${status}. ${stderr}`);
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[RUNS >> 1];
}

export function under(name: string, time: number, limit: number): Row {
  return { name, measured: `${time.toFixed(0)} ms`, target: `< ${limit} ms`, ok: time < limit };
}
