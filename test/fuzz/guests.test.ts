// FUZZ_EVENTS=20000 npx mocha test/fuzz/guests.test.ts is the long run, and FUZZ_SEED chooses another.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import { SeededRandom } from '../../src/cards/random';
import { games } from '../../src/games';
import { LinePlayer, playByGestures, seatGuests } from '../support/gestures';
import { SCREEN, join } from '../support/guests';
import { commandFor, dropAll, hostProcess, savedIn, until } from '../support/hosts';
import { KEYS } from '../support/terminal';

const EVENTS = Number(process.env.FUZZ_EVENTS ?? 600);
const EVENTS_BETWEEN_CHECKS = 100;
const WAYS_IN = [SCREEN, SCREEN, { ...SCREEN, command: 'plain' }, {}];
const SIZES = [0, 1, 20, 24, 80, 81, 140, 5000];
const TYPING = [
  ...Object.values(KEYS),
  ...'\r\r\r\r\t \x7f\x0c\x15ynsutil?gp2acdh/é漢',
  ...[
    'u\r',
    'y\r',
    'yes\r',
    'no\r',
    'say no way\r',
    '\x1b[<0;30;17M\x1b[<0;30;17M',
    'say hello\r',
    'set ascii\r',
    'restart\r',
    'seen\r',
    'score\r',
    'sort\r',
    'guide\r',
    '\x1b[200~AS KH\x1b[201~',
  ],
  ...[KEYS.right + KEYS.enter, '\x1b[<0;30;17M\x1b[<0;30;17m', '\x1b[<0;4;23M', '\x1b[99;9~'],
];
const LEAVING = [
  (guest) => guest.drop(),
  ...['\x03', '\x1a', '\x04', '\rq\r'].map((keys) => (guest) => guest.input.write(keys)),
];

let marks = 100_000;

/** Whatever was typed before, the same connection must come to an empty prompt, unless it has left. */
async function bringToPrompt(guest) {
  guest.channel.setWindow(24, 80, 0, 0);
  for (let tries = 1; tries < 25; tries++) {
    const [{ length }, mark] = [guest.output, String(marks++)];
    // Enter ends a round, and Ctrl-L sends the mark whole.
    guest.input.write(guest.isScreen ? `\x15\r\x15${mark}\x0c` : '\rwho\rwho\r');
    // After the sign of an Enter, the mark is only typed ahead, perhaps behind a key that quits.
    const answer = guest.isScreen ? RegExp(`(?<![›>] )${mark}`) : /watchers\.[^]*watchers\./;
    const hasAnswered = () => guest.hasEnded || answer.test(guest.output.slice(length));
    for (let wait = 0; wait < 20 * tries && !hasAnswered(); wait++) await sleep(5);
    // In line mode the prompt after the last answer may be on its way, but not the one between the two.
    const isInPages = /q to quit [a-z ]+:/.test(guest.output.slice(length));
    if (hasAnswered() && !isInPages) return void guest.input.write(guest.isScreen ? '\x15' : '');
    if (isInPages) guest.input.write(guest.isScreen ? '\x15q' : 'q\r');
    await sleep(60);
  }
  throw new Error(`A guest gets no answer:\n${guest.output.slice(-2000)}`);
}

describe('three guests who do anything at all', () => {
  afterEach(dropAll);

  it(`cause no crash, stall or lost move in ${EVENTS} events`, async function () {
    this.timeout(60_000 + EVENTS * 100);
    const random = new SeededRandom(process.env.FUZZ_SEED ?? 'guests');
    const any = (choices) => choices[random.below(choices.length)];
    const {
      host,
      home,
      guests: addresses,
    } = await hostProcess('hearts --people 4 --rule target=1000 --seed 1 --grace 0.02');
    const guests = await Promise.all(addresses.map((address) => join(address)));
    guests.forEach((guest, i) => guest.type(`${['Ada', 'Bob', 'Cy'][i]}\nn`));
    await host.see('(y or n)? ');
    await host.type('n', 'Enter a command: ');
    const rejoin = async (i, how = any(WAYS_IN)) =>
      (guests[i] = Object.assign(await join(addresses[i], how), { isScreen: how === SCREEN }));

    const rejoinAll = () => Promise.all(guests.map((guest, i) => guest.hasEnded && rejoin(i)));

    /** Hears from every guest, and has the host refuse any request, until the game stands still. */
    const settle = async () => {
      for (let before, now = -1; before !== now || guests.some(({ hasEnded }) => hasEnded);) {
        await rejoinAll();
        await Promise.all(guests.map(bringToPrompt));
        await host.type('n\nwho', 'watchers.');
        [before, now] = [now, savedIn(home).records.length];
      }
    };

    /** Whoever has the turn types a move once, and the save must show that very move next. */
    const checkMove = async () => {
      const { match, records } = savedIn(home);
      const [seat, command] = [match.turn, commandFor(match, match.turn)];
      const mover = [host, ...guests][seat];
      mover.input.write(`${command}\r`);
      await until(
        () => savedIn(home).records.length > records.length,
        `seat ${seat} plays ${command}`,
      ).catch(({ message }) => expect.fail(`${message}:\n${mover.output.slice(-2000)}`));
      const { moves, ...made } = savedIn(home).records[records.length];
      const words = moves.map((text, part) => (part > 0 ? text.split(' ')[1] : text));
      expect([made, words.join(' ')]).to.eql([{ seat, decision: true }, command]);
    };

    let records = [];
    for (let event = 1; event <= EVENTS; event++) {
      const [i, kind] = [random.below(3), random.below(100)];
      const [guest, keys, size, leave, how] = [
        guests[i],
        any(TYPING),
        [any(SIZES), any(SIZES)],
        any(LEAVING),
        any(WAYS_IN),
      ];
      // A seat that is in use would stay with its connection.
      if (kind < 2) guest.drop();
      if (kind < 2 || guest.hasEnded) await rejoin(i, how);
      else if (kind < 4) leave(guest);
      else if (kind < 10) guest.channel.setWindow(...size, 0, 0);
      else guest.input.write(keys);
      if (event % 5 === 0) await sleep(1);
      if (event % EVENTS_BETWEEN_CHECKS > 0) continue;
      await settle();
      await checkMove();
      const now = savedIn(home).records;
      expect(now.slice(0, records.length), 'what was saved stays saved').to.eql(records);
      records = now;
    }
    await host.type('\nquit', 'Your game is saved.');
    await until(() => guests.every(({ hasEnded }) => hasEnded));
    expect([await host.ended, /fault|cardtable:/.test(host.output)]).to.eql([0, false]);
  });

  it('make only the moves that they name, whatever is withdrawn or clicked twice', async function () {
    this.timeout(60_000 + EVENTS * 100);
    const seed = process.env.FUZZ_SEED ?? 'guests';
    const { host, home, guests } = await hostProcess(`euchre --people 4 --seed ${seed}`);
    const ways = [SCREEN, { ...SCREEN, command: 'plain' }, SCREEN];
    const players = [new LinePlayer(host), ...(await seatGuests(guests, ways))];
    await playByGestures({ game: games.euchre, players, home, seed, count: EVENTS / 15 });
  });
});
