import { Terminal as Emulator } from '@xterm/headless';
import { expect } from 'chai';
import { games } from '../../src/games';
import { SCREEN, join } from '../support/guests';
import { addressesIn, commandFor, serve, until } from '../support/hosts';
import { Terminal } from '../support/terminal';
import { expectScreen } from '../ui/screen/tables';

let table;

/** A guest on the full screen, and what their terminal shows. */
async function atScreen(address) {
  const guest = await join(address, SCREEN);
  const emulator = new Emulator({ ...SCREEN.window, allowProposedApi: true });
  guest.channel.on('data', (text) => emulator.write(text));
  emulator.write(guest.output);
  const lineAt = (_, y) => emulator.buffer.active.getLine(y).translateToString(true);
  const text = () => Array.from({ length: emulator.rows }, lineAt).join('\n');
  const shows = (expected) =>
    until(() => !emulator.modes.synchronizedOutputMode && text().includes(expected)).catch(() =>
      expect.fail(`No "${expected}" on:\n${text()}`),
    );
  const press = (keys, expected) => (guest.input.write(keys), shows(expected));
  return Object.assign(guest, { text, shows, press });
}

/** Ada and Bob at a game of Spades, with the one who bids first before the other. */
async function spades() {
  table = await serve(games.spades, 2);
  const people = await Promise.all(table.guests.map(atScreen));
  for (const [seat, name] of ['Ada', 'Bob'].entries()) {
    await people[seat].shows('name?');
    people[seat].input.write(`${name}\r`);
  }
  for (const person of people) await person.shows('(y or n)?');
  await people[0].press('n', 'Enter a command:');
  await people[1].press('n', 'Waiting for Ada.');
  return people;
}

describe("a hosted table's screens", () => {
  afterEach(async () => {
    await table?.close();
    table = undefined;
  });

  it('shows a move that is chosen before its turn, until it is played', async () => {
    const [ada, bob] = await spades();
    await bob.press('bid 4\r', 'Waiting for Ada. Your next move: "bid 4".');
    expectScreen('early-move', bob.text());
    await ada.press('bid 3\r', 'Bob bids 4.');
    await bob.shows('East bids');
    expect(bob.text()).not.to.match(/next move|not your turn/);
  });

  it('takes a notice away when it stops being true, and not before', async () => {
    const [ada, bob] = await spades();
    await bob.press('hello\r', 'It is not your turn.');
    await ada.press('say Soon\r', 'You say: Soon');
    await bob.shows('Ada says: Soon');
    expect(bob.text()).to.include('It is not your turn.');
    await ada.press('bid 3\r', 'Waiting for Bob.');
    await bob.shows('Enter a command:');
    expect(bob.text()).not.to.include('not your turn');

    await ada.press('u\r', 'The others are being asked.');
    await bob.shows('Do you agree');
    bob.input.write('n\r');
    await ada.shows('Bob does not agree.');
    expect(ada.text()).not.to.include('being asked');

    bob.drop();
    await ada.shows('Bob has left.');
    await ada.press('who\r', 'Bob (not here)');
    await atScreen(table.guests[1]);
    await ada.shows('Bob is back.');
    expect(ada.text()).not.to.match(/has left|not here/);
  });

  it('gives no seat away by a stray letter, and goes back to the page that was open', async () => {
    const [ada] = await spades();
    await ada.press('i\r', 'page 1 of');
    const page = ada.text();
    const other = await join(table.guests[0]);
    await ada.shows('Give it your seat');
    await ada.press('y', '(y or n)? y');
    await ada.press('\x7fsay no way\r', 'You say: no way');
    await ada.press('n\r', 'page 1 of');
    expect(ada.text()).to.equal(page);
    expect(await other.ended).to.equal(1);
    await ada.press('q', 'Enter a command:');
    await ada.press(`${commandFor(table.party.room.match, 0)}\r`, 'Waiting for Bob.');
  });

  it('asks a guest who has yet to give a name', async () => {
    table = await serve(games.spades, 2);
    const first = await atScreen(table.guests[0]);
    await first.shows('name?');
    const second = await atScreen(table.guests[0]);
    await first.shows('Give it your seat');
    await first.press('yes\r', 'which now has your seat');
    await second.shows('name?');
  });

  it('counts the clock down for the host and for a guest, until each has moved', async () => {
    const host = new Terminal('host hearts --clock 60 --port 0 --pace instant'.split(' '));
    try {
      await host.waitFor('Watchers:');
      const ada = await atScreen(addressesIn(host.text)[0]);
      await ada.shows('name?');
      await ada.press('Ada\r', 'seconds to move.');
      await ada.press('n', 'Enter a command:');
      await host.waitFor(/You have \d+ seconds to move\./);
      const left = Number(/(\d+) seconds to move/.exec(host.text)[1]);
      await host.waitFor(() => Number(/(\d+) seconds to move/.exec(host.text)?.[1]) < left);
      await ada.press('\x1b[C \x1b[C \x1b[C \r', 'Waiting for Host.');
      expect(ada.text()).not.to.include('to move.');
    } finally {
      await host.close();
    }
  });
});
