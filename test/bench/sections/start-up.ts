// What a player waits for, timed in a pseudo-terminal. Memory and CPU are read from Linux's /proc.

import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { spawn } from '@lydell/node-pty';
import { CLI, scratch } from '../../support/run';
import { Terminal } from '../../support/terminal';
import { peakMegabytesOf } from '../peak-memory';
import { median } from '../rows';
import type { Row } from '../rows';

const LAUNCHES = 41;
const MOST_MEGABYTES = 80;
const IDLE_SECONDS = 3;
const MILLISECONDS_PER_TICK = 10;

const MODES = [
  { name: 'Line mode', args: ['--plain'], prompt: '(y or n)?', most: 3 },
  { name: 'Full screen, a game', args: ['thirty-one'], prompt: '(y or n)?', most: 5 },
  { name: 'Full screen, the menu', args: [], prompt: 'Gin Rummy', most: 5 },
];

/** From the launch until the prompt has been written or, with none, until the process has ended. */
function millisecondsTo(args: string[], prompt?: string): Promise<number> {
  const env = { LANG: 'C.UTF-8', CARDTABLE_HOME: scratch() };
  const start = performance.now();
  const child = spawn(process.execPath, args, { name: 'xterm-256color', cols: 80, rows: 24, env });
  let [output, promptedAt] = ['', undefined];
  child.onData((data) => {
    if (prompt === undefined || !(output += data).includes(prompt)) return;
    promptedAt ??= performance.now();
    child.kill();
  });
  return new Promise((resolve, reject) =>
    child.onExit(() => {
      if (prompt !== undefined && promptedAt === undefined)
        reject(new Error(`No prompt: ${output}`));
      else resolve((promptedAt ?? performance.now()) - start);
    }),
  );
}

async function launchTimes({ name, args, prompt, most }): Promise<Row> {
  const [bare, ours] = [[], []];
  for (let launch = 0; launch < LAUNCHES; launch++) {
    bare.push(await millisecondsTo(['-e', '0']));
    ours.push(await millisecondsTo([CLI, ...args], prompt));
  }
  const [time, base] = [median(ours), median(bare)];
  const measured = `${time.toFixed(0)} ms, ${(time / base).toFixed(2)}x node -e 0`;
  return { name: `${name}: first prompt`, measured, target: `${most}x`, ok: time <= base * most };
}

function cpuMilliseconds(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) * MILLISECONDS_PER_TICK;
}

async function* atRest({ name, args, prompt }): AsyncIterable<Row> {
  const terminal = new Terminal(args);
  const { pid } = terminal['child'];
  try {
    await terminal.waitFor(prompt);
    await sleep(1000);
    const before = cpuMilliseconds(pid);
    await sleep(IDLE_SECONDS * 1000);
    const used = cpuMilliseconds(pid) - before;
    const peak = peakMegabytesOf(pid);
    const [memory, target] = [`${peak.toFixed(0)} MB`, `< ${MOST_MEGABYTES} MB`];
    yield { name: `${name}: peak memory`, measured: memory, target, ok: peak < MOST_MEGABYTES };
    const measured = `${used} ms in ${IDLE_SECONDS} s`;
    yield { name: `${name}: CPU when idle`, measured, target: 'none', ok: used === 0 };
  } finally {
    await terminal.close();
  }
}

export default async function* startUp(): AsyncIterable<Row> {
  for (const mode of MODES) {
    yield await launchTimes(mode);
    if (process.platform === 'linux') yield* atRest(mode);
  }
}
