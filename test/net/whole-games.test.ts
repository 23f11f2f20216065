import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join as path } from 'node:path';
import { expect } from 'chai';
import { HAS_OPENSSH, join, joinByOpenSsh, sshArguments } from '../support/guests';
import { addressesIn, dropAll, hostProcess, playOn, savedIn } from '../support/hosts';
import { run, scratch } from '../support/run';
import { KEYS, Terminal } from '../support/terminal';

const THROW = 'or 0 to quit:\n';
const AGAIN = 'Would you like to play again (y or n)? ';

const FAULTY_GAME = `
  const { defineGame, defineTable } = require('cardtable');
  module.exports = defineGame(defineTable({ seats: 2, pack: { decks: 0 } }), {
    id: 'mine', title: 'Mine', summary: 'Go.', instructions: 'Go.',
    deal(t) { t.turn = 1; },
    commands: { go: { help: 'go', run() { throw new Error('The ace is under the mat.'); } } },
  });`;

if (!HAS_OPENSSH) {
  console.warn('\nThere is no ssh command, so the tests with OpenSSH are skipped, and the whole');
  console.warn("games are played with ssh2's client.");
}
const withOpenSsh = HAS_OPENSSH ? it : it.skip;

async function arrive(address, name) {
  const guest = await (HAS_OPENSSH ? joinByOpenSsh(address) : join(address));
  await guest.see(name ? 'What is your name? ' : 'Seats:');
  if (name) guest.type(name);
  return guest;
}

describe('whole games between real processes', () => {
  afterEach(dropAll);

  it('plays Spades as partners, then another kind of game, and files both apart', async () => {
    const { host, home, guests, watchers } = await hostProcess(
      'spades --people 3 --rule target=1 --seed 7',
    );
    expect(host.output).to.match(
      /^Host key: SHA256:\S{43}\n\nGuest 1: {2}ssh -p \d+ \w{16}@127\.0\.0\.1\n/m,
    );
    const [watcher, ada] = await Promise.all([arrive(watchers), arrive(guests[0], 'Ada')]);
    await host.see('Ada is here.');
    await host.type('partner ada', 'Partners: Host and Ada; Guest 2 and a bot.');
    const bob = await arrive(guests[1], 'Bob');
    const bid = (moves) => moves.find((move) => move === 'bid 2') ?? moves[0];
    const stops = [host, bob, ada].map((person, seat) => playOn(person, home, seat, bid));
    const [hosts, adas, bobs] = await Promise.all([host, ada, bob].map((each) => each.see(AGAIN)));
    stops.forEach((stop) => stop());
    const { match, file } = savedIn(home, 'finished');
    const won = match.winners.includes(0);
    expect(adas).to.include(won ? 'you and Host win!' : 'Bob and East win.');
    expect(bobs).to.include(won ? 'Host and Ada win.' : 'you and East win!');
    expect(hosts).to.include('\x07').and.include('The seed of this game was 7.');
    await watcher.see(won ? 'Host and Ada win.\n' : 'Bob and East win.\n');

    await host.type('change', 'It begins when the host types start.');
    await host.type('game rps', 'too few for 3 people');
    await host.type('withdraw Bob', 'for more: ');
    await bob.see('The host has withdrawn your invitation.');
    await host.type('game rps', 'Game: Rock-Scissors-Paper');
    await host.type('rule throws=1', 'throws=1');
    await ada.type('y', 'Seats: 1 Host, 2 Ada.');
    await Promise.all([host.type('start', THROW), ada.see(THROW)]);
    await host.type('1', 'Waiting for Ada.');
    const told = await ada.type('3', AGAIN);
    expect(told).to.match(/You win! Paper wraps Rock![^]*The seed of this game was \w{32}\./);
    await host.see(AGAIN);
    host.type('n');
    expect(await Promise.all([host.ended, ada.ended, watcher.ended])).to.eql([0, 0, 0]);

    const inHome = { env: { CARDTABLE_HOME: home } };
    const { statistics: records } = JSON.parse(run(['stats', '--json'], inHome).stdout);
    expect(records.map(({ shared, won }) => [shared, won])).to.eql([
      [true, 0],
      [true, +won],
    ]);
    expect(run(['replay', file], inHome).stdout).to.include('Ada bids 2');
    expect(readdirSync(path(home, 'hosting'))).to.eql(['host-key']);
  });

  it('goes on without a dropped guest, and after a killed host, by the same invitations', async () => {
    const call = 'hearts --rule target=1 --seed 3 --grace 0.1';
    const first = await hostProcess(call);
    const { home } = first;
    let ada = await arrive(first.guests[0], 'Ada');
    const stop = playOn(first.host, home, 0);
    await ada.see('(y or n)? ');
    await ada.type('n', 'Enter a command: ');
    ada.drop();
    await first.host.see('A bot plays for Ada until they are back.');
    await first.host.see(/Ada (plays|leads)/);
    stop();
    first.host.drop();
    await first.host.ended;

    const { steps, file } = savedIn(home);
    const secrets = readdirSync(path(home, 'hosting')).map((name) => path(home, 'hosting', name));
    expect(secrets.map((each) => statSync(each).mode & 0o777)).to.eql([0o600, 0o600]);
    expect(readFileSync(file, 'utf8')).not.to.include(first.guests[0].invitation);
    const { host, guests, watchers } = await hostProcess(call, home);
    const codes = (...addresses) => addresses.map(({ invitation }) => invitation);
    expect(codes(...guests, watchers)).to.eql(codes(...first.guests, first.watchers));
    expect(host.output.match(/SHA256:\S+/)[0]).to.equal(first.host.output.match(/SHA256:\S+/)[0]);
    ada = await (HAS_OPENSSH ? joinByOpenSsh(guests[0]) : join(guests[0]));
    [host, ada].forEach((person, seat) => playOn(person, home, seat));
    expect(await ada.see(AGAIN)).not.to.include('What is your name?');
    const after = savedIn(home, 'finished').steps;
    expect(after.slice(0, steps.length)).to.eql(steps);
    const adasMoves = after.filter(({ seat }) => seat === 1);
    expect([adasMoves[0].decision, adasMoves.at(-1).decision]).to.eql([undefined, true]);
  });

  withOpenSsh(
    'hosts from the menu for a guest on the full screen, and gives both terminals back',
    async () => {
      const host = new Terminal(['--pace', 'instant']);
      let guest;
      try {
        await host.waitFor('Thirty-One');
        await host.press(`${KEYS.down}f`, 'Host over SSH');
        await host.press(`${KEYS.down.repeat(5)}0\r${KEYS.up.repeat(3)}\r`, 'Watchers:');
        expect(host.emulator.modes.mouseTrackingMode, 'the lines can be selected').to.equal('none');
        await host.press('rule throws=1\r', 'throws=1');
        guest = new Terminal(sshArguments(addressesIn(host.text)[0]), {
          command: 'ssh',
          columns: 100,
        });
        await guest.waitFor('What is your name?');
        await guest.press('{red-fg}Al\r', 'for Paper');
        await guest.press('set ascii\r', () => /^[ -~\n]*$/.test(guest.text));
        guest.resize(120, 40);
        await guest.press('say Good luck\r', () => guest.lines[39].includes('for Paper'));
        await host.waitFor('{red-fg}Al says: Good luck');
        await host.press('2\r', 'Waiting for {red-fg}Al.');
        await guest.press('1\r', 'Congratulations, you win!');
        await host.waitFor('play again');
        host.type('\x03');
        await Promise.all([host.exited, guest.exited]);
        expect([host.isRestored, guest.isRestored]).to.eql([true, true]);
        expect(guest.text).to.include('The host has closed the table.');
      } finally {
        await Promise.all([host.close(), guest?.close()]);
      }
    },
  );

  withOpenSsh('refuses OpenSSH sftp and a forwarded port', async () => {
    const { host, guests } = await hostProcess('gin --name Secret');
    const [address] = guests;
    const own = `127.0.0.1:${address.port}`;
    for (const [words, refusal] of [
      [[...sshArguments(address, '-s'), 'sftp'], /subsystem request failed/],
      [sshArguments(address, '-W', own), /forwarding failed/],
      [
        sshArguments(address, '-N', '-o', 'ExitOnForwardFailure=yes', '-R', `0:${own}`),
        /forwarding failed/,
      ],
    ]) {
      const { status, stdout, stderr } = spawnSync('ssh', words, {
        encoding: 'utf8',
        timeout: 20_000,
      });
      expect([status, stdout], stderr).to.eql([255, '']);
      expect(stderr)
        .to.match(refusal)
        .and.not.match(/Secret|Gin/);
    }
    await host.type('who', 'Guest 1 (not here)');
  });

  it('names --port when the port is taken, and refuses a table that cannot be', async () => {
    const { guests } = await hostProcess('gin');
    const taken = run(['host', 'gin', '--port', String(guests[0].port)]);
    expect([taken.status, taken.stderr]).to.satisfy(
      ([status, text]) => status === 1 && /in use.*--port/.test(text),
    );
    const alone = run(['host', 'klondike', '--port', '0']);
    expect([alone.status, alone.stderr]).to.eql([
      2,
      'cardtable: Klondike has 1 seat, too few for 2 people.\n',
    ]);
  });

  it('plays Blackjack for three until the last of them is out of chips', async () => {
    const { host, home, guests, watchers } = await hostProcess(
      'blackjack --people 3 --rule chips=2 --rule payout=6:5 --seed 1',
    );
    const watcher = await arrive(watchers);
    const people = [host, await arrive(guests[0], 'Ada'), await arrive(guests[1], 'Bob')];
    const reckless = (moves) => moves.find((move) => /split|hit/.test(move)) ?? moves[0];
    people.forEach((person, seat) => playOn(person, home, seat, reckless));
    const [hosts, adas] = await Promise.all(people.map((each) => each.see(AGAIN)));
    const { match } = savedIn(home, 'finished');
    expect([match.over, match.winners, match.view(0).out]).to.eql([true, [], [true, true, true]]);
    expect(adas).to.include('payout=6:5').and.include('Host is dealt').and.include('Bob is dealt');
    expect(hosts).to.match(/Ada has [\d.]+ chips?, too few[^]*The game is over after \d+ rounds/);
    expect(await watcher.see('The game is over')).not.to.match(/\bYour? (hand|bet|are)/);
    host.type('n');
    expect(await Promise.all(people.map(({ ended }) => ended))).to.eql([0, 0, 0]);
  });

  it('lets the host renew an invitation and start alone, and seats a guest who comes late', async () => {
    const { host, home, guests } = await hostProcess('31 --players 3 --seed 1');
    const [renewed] = addressesIn(await host.type('renew 1', 'for more: '));
    await (await join(guests[0])).see('no longer in use');
    await host.type('start', '(y or n)? ');
    await host.type('n', 'Enter a command: ');
    const late = await arrive(renewed, 'Wren');
    await late.see('Here you are Wren 2.');
    await host.see('Wren 2 is here.');
    await late.see('(y or n)? ');
    for (const word of ['withdraw 1', 'guests', 'game hearts']) {
      expect(await late.type(word, '(y or n)? ')).to.include('Please type y or n.');
    }
    await host.type('q', 'Your game is saved.');
    await late.see('The host has closed the table. The game is saved');
    expect(savedIn(home).match.names).to.eql(['Host', 'Wren 2', 'Wren']);
    const solo = run(['--save', savedIn(home).file]);
    expect([solo.status, solo.stderr.includes('"cardtable host"')]).to.eql([2, true]);
  });

  it('hosts a game from a file, and tells only the host where its rules failed', async () => {
    const file = path(scratch(), 'faulty.js');
    writeFileSync(file, FAULTY_GAME);
    const { host, guests } = await hostProcess(file);
    const ada = await arrive(guests[0], 'Ada');
    for (const person of [host, ada]) await person.see('(y or n)? ');
    await host.type('n', 'Waiting for Ada.');
    await ada.type('n', 'Enter a command: ');
    ada.type('go');
    expect(await Promise.all([host.ended, ada.ended])).to.eql([1, 1]);
    expect(host.output)
      .to.match(/faulty\.js:\d+.*The ace is under the mat/s)
      .and.not.include('A guest was');
    expect(ada.output)
      .to.include("wrong on the host's side")
      .and.not.match(/faulty|ace/);
  });

  it('loads no SSH code for a game alone', () => {
    const { stdout, stderr } = run(['hearts'], {
      input: ['n', 'q'],
      env: { NODE_DEBUG: 'module' },
    });
    expect(stdout).to.include('Your hand contains');
    expect(stderr).to.include('cli.js').and.not.include('ssh2');
  });
});
