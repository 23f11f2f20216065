import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import fc from 'fast-check';
import { mapValues } from 'lodash';
import { games } from '../../src/games';
import { ScreenPlayer, playByGestures, seatGuests } from '../support/gestures';
import { addressesIn } from '../support/hosts';
import { KEYS, Terminal } from '../support/terminal';
import { HAND_HISTORY, useTerminals } from '../ui/screen/launch';

/** Events for each game. `FUZZ_EVENTS=20000` is the full run. */
const EVENTS = Number(process.env.FUZZ_EVENTS ?? 140);
const BATCH = 20;
/** Esc wanders off through the menu, so each visit is kept short to stay with its game. */
const VISIT = 500;

const { escape, ...keys } = KEYS;
const upTo = (max) => fc.nat({ max });
const lines = [
  ...'h p k n y 1 2 3 x v b s t u l i ? redo restart resign'.split(' '),
  ...'c f o r g m [ ] hand table last score seen sort guide review replay'.split(' '),
  ...['odds', 'why 2', 'why p', 'claim', 'moves', 'board', 'r 3x', 'r 50%', 'k/f'],
  ...['yes', 'no', 'nope', 'no thanks', 'next', 'undo', 'concede'],
];
const noise = fc
  .string({ unit: 'binary', maxLength: 12 })
  .map((text) => text.replace(/\p{Cc}/gu, ''));
const kinds = [
  [30, fc.constantFrom(keys.right, keys.left).map((key) => `\x15${key}\r`)],
  [30, fc.constantFrom(...lines).map((line) => `\x15${line}\r`)],
  [
    20,
    fc.constantFrom(...Object.values(keys), '\t', '\x7f', '\x17', '\x0b', '\x1b[Z', '\x1b[99;9X'),
  ],
  [10, fc.constantFrom(...'abcdefghijklmnoprstuvwxyz123456789 ,{}♥山😀\u0301')],
  [
    30,
    fc
      .tuple(fc.constantFrom(0, 0, 0, 2, 64, 65), upTo(90), upTo(30))
      .chain((at) => fc.constantFrom(1, 1, 2).map((n) => `\x1b[<${at.join(';')}M`.repeat(n))),
  ],
  [
    5,
    fc
      .tuple(noise, fc.constantFrom(1, 1, 300))
      .map(([text, n]) => `\x1b[200~${`${text}\n`.repeat(n)}\x1b[201~`),
  ],
  [3, fc.tuple(fc.integer({ min: 80, max: 170 }), fc.integer({ min: 24, max: 55 }))],
  [3, fc.constant([80, 24])],
  [1, fc.tuple(fc.integer({ min: 2, max: 90 }), fc.integer({ min: 1, max: 30 }))],
];
const event = fc.oneof(...kinds.map(([weight, arbitrary]) => ({ weight, arbitrary })));

/** Ctrl-L switches the modes on again, which shows that all before it has been read. */
async function stillAnswers(terminal) {
  const from = terminal.output.length;
  let hasEnded = false;
  terminal.exited.then(() => (hasEnded = true));
  const answered = () => terminal.output.includes('?2004h', from);
  await terminal.press('\x0c', answered).catch((error) => {
    if (!hasEnded) throw error;
  });
  return !hasEnded;
}

/** Returns how many events it took. Some of them may well quit, which must be a clean exit too. */
async function visit(args, seed, count) {
  const terminal = new Terminal(args);
  const events = fc.sample(event, { seed, numRuns: count, unbiased: true });
  if (count > 4 * BATCH) events.splice(count - 2 * BATCH, 4, '\x15\x0b', escape, escape, keys.down);
  let sent = 0;
  try {
    await terminal.waitFor('quit');
    do {
      for (const each of events.slice(sent, (sent += BATCH))) {
        if (each === escape) await pressEscape(terminal);
        else if (typeof each === 'string') terminal.type(each);
        else terminal.resize(...each);
      }
    } while ((await stillAnswers(terminal)) && sent < count);
    await leave(terminal);
    return sent;
  } finally {
    await terminal.close();
  }
}

/** With another key straight after it, Esc would be Alt. */
async function pressEscape(terminal) {
  await stillAnswers(terminal);
  terminal.type(escape);
  await sleep(250);
}

/** Esc leaves a value that is being typed in the menu, and Ctrl-D everything else. */
async function leave(terminal) {
  terminal.type('\x15\x0b');
  await pressEscape(terminal);
  await terminal.press('\x04\x04', () => terminal.isRestored);
  expect(await terminal.exited, terminal.text).to.include({ exitCode: 0, signal: 0 });
  expect(terminal.isRestored).to.be.true;
  expect(terminal.text).not.to.match(/Error|cardtable:/);
}

function callOf({ id, seats: { counts } }, seed) {
  const [players, pace] = [counts[seed % counts.length], seed % 2 ? 'fast' : 'instant'];
  return `${id} --seed ${seed} --players ${players} --pace ${pace}`.split(' ');
}

const CALLS = {
  ...mapValues(games, (game) => (seed) => callOf(game, seed)),
  'the menu': () => [],
  'a drill': (seed) => ['drill', 'blackjack', '--seed', `${seed}`],
  'the daily deal': () => ['daily', 'blackjack', '--pace', 'instant'],
  'the replay of a hand history': () => ['replay', HAND_HISTORY],
  'the review of a hand history': () => ['review', HAND_HISTORY],
};

describe('random keys, clicks, pastes and resizes', function () {
  this.timeout(30_000 + EVENTS * 100);
  for (const [name, argsFor] of Object.entries(CALLS)) {
    it(`never crash, hang or break the terminal in ${name}`, async () => {
      for (let sent = 0, seed = 1; sent < EVENTS; seed++) {
        sent += await visit(argsFor(seed), seed, Math.min(VISIT, EVENTS - sent));
      }
    });
  }
});

describe('random double clicks, whole words and moves', function () {
  this.timeout(60_000 + EVENTS * 100);
  const { launch } = useTerminals();
  const seed = process.env.FUZZ_SEED ?? '1';
  const flags = ['--seed', seed, '--pace', 'instant', '--level', 'easy'];

  for (const game of Object.values(games)) {
    it(`make only the moves that they name in ${game.id}`, async () => {
      const terminal = launch([game.id, ...flags]);
      const players = [ScreenPlayer.at(terminal)];
      await playByGestures({ game, players, home: terminal.home, seed, count: EVENTS / 20 });
    });
  }

  it('do so for a host too, whose questions are withdrawn in mid-answer', async () => {
    const call = ['host', 'euchre', '--people', '3', '--port', '0', ...flags];
    const terminal = launch(call, { columns: 120, rows: 30 });
    await terminal.waitFor('Watchers:');
    const guests = await seatGuests(addressesIn(terminal.text), [{}, {}]);
    const players = [ScreenPlayer.at(terminal), ...guests];
    const { home } = terminal;
    await playByGestures({ game: games.euchre, players, home, seed, count: EVENTS / 10 });
  });
});
