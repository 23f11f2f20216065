// A table of nine people and fifty watchers on loopback, every one of them on the full screen.

import { readFileSync, rmSync, existsSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join as path } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SCREEN, join, logIn } from '../../support/guests';
import { addressesIn, savedIn, until } from '../../support/hosts';
import { CLI, scratch } from '../../support/run';
import { Terminal } from '../../support/terminal';
import { peakMegabytesOf } from '../peak-memory';
import { median, whole } from '../rows';
import type { Row } from '../rows';

const NAMES = ['Ada', 'Bob', 'Cy', 'Dee', 'Eve', 'Fay', 'Gus', 'Hal'];
const WATCHERS = 50;
const MOVES = 300;
const MILLISECONDS_BETWEEN_MOVES = 100;
const STRANGERS = 200;
const JOINS = 1000;
const MOST_MILLISECONDS = 100;
const MOST_MEGABYTES = 220;
const END_OF_FRAME = '\x1b[?2026l';

/** Loaded into the host, which then reports on itself at a signal, after collecting its garbage. */
const PROBE = `process.on('SIGUSR2', () => {
  const { user, system } = process.cpuUsage();
  gc();
  gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  const report = { cpu: (user + system) / 1000, live: (heapUsed + external) / 2 ** 20, rss: rss / 2 ** 20 };
  require('fs').writeFileSync('report.tmp', JSON.stringify(report));
  require('fs').renameSync('report.tmp', 'report.json');
});`;

async function reportOf(host) {
  const file = path(host.home, 'report.json');
  rmSync(file, { force: true });
  const peak = peakMegabytesOf(host.child.pid);
  host.child.kill('SIGUSR2');
  await until(() => existsSync(file));
  return { ...JSON.parse(readFileSync(file, 'utf8')), peak };
}

async function seatEveryone(host) {
  await host.waitFor('Watchers:');
  const addresses = addressesIn(host.text);
  const watchers = [];
  while (watchers.length < WATCHERS) watchers.push(await join(addresses.at(-1), SCREEN));
  const guests = await Promise.all(NAMES.map((_, i) => join(addresses[i], SCREEN)));
  guests.forEach((guest, i) => guest.input.write(`${NAMES[i]}\r`));
  await host.waitFor('(y or n)?');
  for (const guest of guests) guest.input.write('n');
  host.type('n');
  await sleep(3000);
  return { host, guests, watchers, address: addresses.at(-1) };
}

/** Milliseconds for which the host's main thread has run. Other programs add nothing to it. */
function workOf(host) {
  return Number(readFileSync(`/proc/${host.child.pid}/schedstat`, 'utf8').split(' ')[0]) / 1e6;
}

/** From a player's Enter until each of the nine has a whole new frame. Nothing else is going on. */
async function timeOneMove({ host, guests, watchers }) {
  // Or else this process would slow down as the game goes on, and the later run would pay for it.
  for (const each of [host, ...guests, ...watchers]) each.output = '';
  const { match } = savedIn(host.home);
  const { length } = match.moves;
  const type =
    match.turn === 0
      ? (keys) => host.type(keys)
      : (keys) => guests[match.turn - 1].input.write(keys);
  // Nobody knocks, so that a round is long. Its end needs Enter from everyone.
  const command = match.legal().find((move) => move !== 'knock' && move !== 'hit');
  const [worked, start] = [workOf(host), performance.now()];
  type(`${command}\r`);
  await Promise.all([
    host.waitFor(() => host.output.includes(END_OF_FRAME)),
    ...guests.map((guest) => guest.seeNext(END_OF_FRAME)),
  ]);
  const time = { clock: performance.now() - start, work: workOf(host) - worked };
  await sleep(MILLISECONDS_BETWEEN_MOVES);
  const after = savedIn(host.home).match;
  if (after.moves.length === length) throw new Error(`${command} was not played.`);
  if (after.runner.table.round > match.runner.table.round) {
    [host, ...guests].forEach((each) => (each === host ? host.type('\r') : each.input.write('\r')));
    await sleep(1000);
  }
  return time;
}

async function play(table) {
  const { cpu } = await reportOf(table.host);
  const times = [];
  while (times.length < MOVES) times.push(await timeOneMove(table));
  const report = await reportOf(table.host);
  const spread = (all) => ({
    median: median(all),
    p99: all.toSorted((a, b) => a - b)[Math.ceil(0.99 * MOVES) - 1],
  });
  const work = spread(times.map((each) => each.work));
  return {
    ...spread(times.map((each) => each.clock)),
    work,
    peak: report.peak,
    cpu: (report.cpu - cpu) / MOVES,
  };
}

/** They come one by one through the moves that are timed, and each gets as far as the greeting. */
async function admitStrangers({ port }, sockets) {
  while (sockets.length < STRANGERS) {
    const socket = connect(port, '127.0.0.1').on('error', () => {});
    sockets.push(socket);
    socket.resume().write('SSH-2.0-stranger\r\n');
    await sleep(50);
  }
}

async function joinAndLeave({ address }, times) {
  const visit = async () => {
    for (let i = 0; i < times / 4; i++) {
      const watcher = await join(address, SCREEN);
      await watcher.see(END_OF_FRAME);
      if (i % 2 === 0) watcher.drop();
      else watcher.input.write('\x03');
      await watcher.ended;
    }
  };
  await Promise.all([visit(), visit(), visit(), visit()]);
  await sleep(1000);
}

/** What the same machine takes to answer over SSH with no work to do: a request that is refused. */
async function bareRoundTrip({ address }) {
  const client = await logIn(address);
  const times = [];
  while (times.length < 100) {
    const start = performance.now();
    await new Promise((refused) => client.forwardIn('127.0.0.1', 0, refused));
    times.push(performance.now() - start);
  }
  client.end();
  return median(times);
}

async function* measure(table): AsyncIterable<Row> {
  const bare = await bareRoundTrip(table);
  const alone = await play(table);
  yield {
    name: 'A move to all nine: median and 99th percentile',
    measured: `${whole(alone.median)} ms, ${whole(alone.p99)} ms (a bare round trip: ${bare.toFixed(2)} ms)`,
    target: `${MOST_MILLISECONDS} ms`,
    ok: alone.p99 <= MOST_MILLISECONDS,
  };
  yield {
    name: "The host's CPU for a move, with the watchers",
    measured: `${whole(alone.cpu)} ms`,
  };
  yield {
    name: "The host's own work in that time",
    measured: `${whole(alone.work.median)} ms, ${whole(alone.work.p99)} ms`,
  };
  const memory = { measured: `${whole(alone.peak)} MB`, target: `< ${MOST_MEGABYTES} MB` };
  yield { name: "The host's peak memory", ...memory, ok: alone.peak < MOST_MEGABYTES };

  const strangers = [];
  const [crowded] = await Promise.all([play(table), admitStrangers(table.address, strangers)]);
  for (const socket of strangers) socket.destroy();
  const ratios = [crowded.p99 / alone.p99, crowded.peak / alone.peak];
  yield {
    name: `With ${STRANGERS} strangers: 99th percentile and memory`,
    measured: ratios.map((ratio) => `${ratio.toFixed(2)} times`).join(', '),
    target: 'at most 1.5 times',
    ok: ratios.every((ratio) => ratio <= 1.5),
  };

  yield {
    name: "With them, the host's own work: 99th percentile",
    measured: `${(crowded.work.p99 / alone.work.p99).toFixed(2)} times`,
  };

  await joinAndLeave(table, 20);
  const before = await reportOf(table.host);
  await joinAndLeave(table, JOINS);
  const after = await reportOf(table.host);
  yield {
    name: `Live memory before and after ${whole(JOINS)} joins`,
    measured: `${before.live.toFixed(1)} MB, ${after.live.toFixed(1)} MB (resident: ${whole(before.rss)}, ${whole(after.rss)})`,
    target: 'at most 5% more',
    ok: after.live <= before.live * 1.05,
  };
}

export default async function* hosting(): AsyncIterable<Row> {
  const home = scratch();
  writeFileSync(path(home, 'probe.cjs'), PROBE);
  const call = 'host 31 --people 9 --rule lives=20 --port 0 --pace instant --seed 1'.split(' ');
  const words = ['--expose-gc', '--require', './probe.cjs', CLI, ...call];
  const host = new Terminal(words, { command: process.execPath, home });
  try {
    yield* measure(await seatEveryone(host));
  } finally {
    await host.close();
  }
}
