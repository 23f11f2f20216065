import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import { games } from '../../src/games';
import { invitedAddress, listeningAddress, newInvitation } from '../../src/net/invitations';
import { LIMITS } from '../../src/net/limits';
import { distinctName } from '../../src/room/seating';
import { SCREEN, join, logIn } from '../support/guests';
import { commandFor, serve, until } from '../support/hosts';
import { roomOf } from '../support/rooms';

const { 'thirty-one': thirtyOne, 'rock-scissors-paper': rps, hearts } = games;
const PROMPT = 'Enter a command: ';
const THROW = 'or 0 to quit:\n';

let table;

async function named(address, name, how = {}) {
  const guest = await join(address, how);
  await guest.see(how.window ? 'name?' : 'What is your name? ');
  guest.type(name);
  return guest;
}

/** Ada and Bob, each at their first prompt of a game. */
async function adaAndBob(options = {}, game = thirtyOne) {
  table = await serve(game, 2, options);
  const people = await Promise.all(['Ada', 'Bob'].map((name, i) => named(table.guests[i], name)));
  await Promise.all(people.map((each) => each.see(game === rps ? THROW : '(y or n)? ')));
  if (game !== rps)
    await Promise.all(people.map((each) => each.type('n', /Waiting for|Enter a command: /)));
  const { match, recorded } = table.party.room;
  const [mover, other] = match.turn === 0 ? people : people.toReversed();
  return { ada: people[0], bob: people[1], mover, other, recorded };
}

/** Keeps the terminal that the server makes for the next guest. */
function nextTerminal() {
  const { list } = table;
  return new Promise((resolve) => {
    list.receive = (invitation, terminal) => {
      delete list.receive;
      list.receive(invitation, terminal);
      resolve(terminal);
    };
  });
}

describe('a shared table', () => {
  afterEach(async () => {
    await table?.close();
    table = undefined;
  });

  it('refuses a peek, a restart, a review, a hint and a move out of turn, and nothing changes', async () => {
    const { mover, other, recorded } = await adaAndBob();
    const watcher = await join(table.watchers);
    await watcher.see('Waiting for');
    for (const person of [mover, other, watcher]) {
      await person.type('s', 'There is no peeking at a shared table.');
      await person.type('restart', /no restart at a shared table|only watching/);
      await person.type('t', /Hints are off|only watching/);
      await person.type('review', 'no review at a shared table until the game is over.');
    }
    await other.type('p', 'It is not your turn.');
    await watcher.type('p', 'You are only watching.');
    expect(recorded.records).to.eql([]);
  });

  it("takes a move back only with the other's yes, and limits the asking", async () => {
    const { mover, other, recorded } = await adaAndBob();
    const ask = async (answer, outcome) => {
      await mover.type('u', 'The others are being asked.');
      await other.see('asks to take back a move. Do you agree (y or n)? ');
      other.type(answer);
      await mover.see(outcome);
    };
    await mover.type('p', PROMPT);
    await ask('y', 'Your last move is taken back.');
    expect(recorded.steps).to.eql([]);
    for (let refused = 0; refused < 3; refused++) {
      const { match } = recorded;
      const seat = recorded.steps[0]?.seat ?? match.turn;
      while (match.turn !== seat)
        await other.type(commandFor(match, match.turn), /Waiting|command: /);
      await mover.type(commandFor(match, seat), /Waiting|command: /);
      await ask('n', 'does not agree.');
      await mover.type('u', refused < 2 ? 'You have asked already.' : 'said no 3 times');
    }
  });

  it('lets a guest leave by Ctrl-C, Ctrl-Z or a closed window, and a bot play until they are back', async () => {
    const { ada, bob: first, recorded } = await adaAndBob({ times: { grace: 0.05 } }, rps);
    first.drop();
    await ada.see('A bot plays for Bob');
    const plain = { window: SCREEN.window, command: 'plain' };
    for (const [how, leave] of [
      [SCREEN, (bob) => bob.input.write('\x03\x0c')],
      [SCREEN, (bob) => bob.input.write('\x1a')],
      [plain, (bob) => bob.input.write('\x03')],
      [SCREEN, (bob) => bob.drop()],
    ]) {
      const bob = await join(table.guests[1], how);
      await bob.see(/quit:|Ada\./);
      leave(bob);
      await Promise.all([bob.ended, ada.see('A bot plays for Bob until they are back.')]);
      await ada.type('1', THROW);
    }
    const bob = await join(table.guests[1]);
    // The bot has thrown already in the round that he comes back to.
    await bob.see('Waiting for Ada.');
    await Promise.all([ada.type('1', THROW), bob.see(THROW)]);
    await bob.type('3', 'Waiting for Ada.');
    const bobs = recorded.steps.filter(({ seat }) => seat === 1);
    expect(bobs.slice(0, 4).map(({ decision }) => decision)).to.eql(new Array(4).fill(undefined));
    expect(bobs.at(-1).decision).to.equal(true);
  });

  it('notices a guest who has vanished without a word', async () => {
    const { ada, bob } = await adaAndBob({ limits: { keepaliveSeconds: 0.02 } }, rps);
    bob.client._sock.pause();
    await ada.see('Bob has left.');
    bob.drop();
  });

  it('moves for anyone who takes longer than the clock, a whole command at a time', async () => {
    const { ada, recorded } = await adaAndBob({ times: { clock: 0.1 } }, hearts);
    await until(() => ada.output.includes('Your time is up') && ada.output.includes('You receive'));
    expect(
      recorded.steps
        .slice(0, 12)
        .map(({ seat }) => seat)
        .sort()
        .join(''),
    ).to.equal('000111222333');
  });

  describe('when a second connection has the same invitation', () => {
    const ASKED = 'Give it your seat and your cards (y or n)? ';

    it('lets the guest keep the seat, shows the other nothing, and limits the asking', async () => {
      const { ada, bob } = await adaAndBob({}, rps);
      for (let tries = 0; tries <= LIMITS.askingsForSeat; tries++) {
        const other = await join(table.guests[1]);
        if (tries < LIMITS.askingsForSeat) {
          await bob.see(ASKED);
          await bob.type('say my seat, yes', ASKED);
          await bob.type('no', 'You keep your seat.');
        }
        expect(await other.ended).to.equal(1);
        expect(other.output).to.match(/^This seat is in use.*\nThe seat stays where it is.*\n$/);
      }
      ada.type('1');
      await bob.type('3', 'You win!');
    });

    it('moves the seat when the guest agrees', async () => {
      const { ada, bob } = await adaAndBob({}, rps);
      const again = await join(table.guests[1]);
      await bob.see(ASKED);
      await bob.type('y', 'which now has your seat.');
      await Promise.all([bob.ended, again.see(THROW)]);
      ada.type('1');
      await again.type('3', 'You win!');
      expect(ada.output).not.to.include('has left');
    });

    it('replaces unasked only a connection that no longer answers', async () => {
      const { bob } = await adaAndBob(
        { limits: { keepaliveSeconds: 0.05, missesToDrop: 900 } },
        rps,
      );
      const again = await join(table.guests[1]);
      await Promise.all([bob.see(ASKED), sleep(800)]);
      expect(again.output).not.to.include(THROW);
      bob.client._sock.pause();
      await again.see(THROW);
      bob.drop();
    });

    it('withdraws the question when the other gives up, and seats nobody at a closed table', async () => {
      const { bob } = await adaAndBob({}, rps);
      const impatient = await join(table.guests[1], SCREEN);
      await bob.see(ASKED);
      impatient.input.write('\x03');
      await Promise.all([impatient.ended, bob.see(THROW)]);
      const late = await join(table.guests[1]);
      await bob.see(ASKED);
      table.party.close('Closed.');
      await late.ended;
      expect(late.output).to.match(/^This seat is in use.*\nThe host has closed the table\.\n$/);
    });
  });

  it('tells a guest in line mode how long a move may take, and when little is left', async () => {
    const { ada } = await adaAndBob({ times: { clock: 6 } }, rps);
    expect(ada.output).to.include('You have 6 seconds to move.');
    await ada.see('You have 5 seconds to move.');
  });

  it('tells a stranger nothing, and gives a guest no command, sftp or forwarding', async () => {
    const { ada, bob } = await adaAndBob({}, rps);
    const { port } = table;
    const nearly = table.guests[1].invitation.slice(0, -1);
    for (const invitation of [newInvitation(), nearly, 'root']) {
      const stranger = await join({ port, invitation }, { command: 'colour' });
      expect(await stranger.ended).to.equal(1);
      expect(stranger.output).to.match(/^That invitation is mistyped.* copy it whole\.\n$/);
    }
    const command = await join(table.guests[1], { command: 'cat\x1b[2J settings.json' });
    expect(await command.ended).to.equal(1);
    expect(command.output).to.match(/^"cat\P{Cc}*" cannot follow the address\. .*\n$/u);
    for (const ask of [
      (client, done) => client.sftp(done),
      (client, done) => client.forwardOut('127.0.0.1', 0, '127.0.0.1', port, done),
      (client, done) => client.forwardIn('127.0.0.1', 0, done),
    ]) {
      for (const invitation of [table.guests[1].invitation, nearly]) {
        const client = await logIn({ port, invitation });
        expect(await new Promise((done) => ask(client, done))).to.be.an('error');
        client.end();
      }
    }
    ada.type('1');
    await bob.type('3', 'You win!');
  });

  it('keeps names and messages as text, within limits, and no two seats alike', async () => {
    table = await serve(thirtyOne, 5, {
      players: 6,
      limits: { bytesPerSecond: 1e8, linesPerSecond: 1e4 },
    });
    const ada = await named(table.guests[0], 'Ada');
    const long = await named(table.guests[1], 'x'.repeat(1 << 20));
    await long.see('A name has at most 20 characters.');
    await long.type('\x1b[31m{bold}\u202eLark', 'Seats:');
    for (const [i, name] of ['аdа', 'You', 'Lark'].entries())
      await (await named(table.guests[i + 2], name)).see('\n');
    await ada.see('(y or n)? ');
    const names = ['Ada', '[31m{bold}Lark', 'аdа 2', 'You 2', 'Lark', 'Lark (bot)'];
    expect(table.party.room.match.names).to.eql(names);
    await long.type(`say ${'x'.repeat(1 << 20)}`, 'A message has at most 200 characters.');
    await long.type(`${'say \x1b]0;Hi\x07\x9b\n'.repeat(1000)}who`, 'watchers.');
    await ada.type('who', 'watchers.');
    expect(ada.output.match(/says: \]0;Hi\n/g)).to.have.length(5);
    await ada.type('said', '[31m{bold}Lark said: ]0;Hi');
    expect(ada.output).not.to.match(/[^\P{Cc}\n]|\u202e/u);
    expect(distinctName('the Dealer', ['dealer', 'Dealer 2'])).to.equal('the Dealer 3');
  });

  it('reads a window of 0x0 as 80x24, cuts one of 5000x5000 down, and joins resizes up', async () => {
    table = await serve(rps, 2);
    const made = nextTerminal();
    const guest = await join(table.guests[0], SCREEN);
    const { output } = await made;
    let resizes = 0;
    output.on('resize', () => resizes++);
    for (let i = 0; i < 200; i++) guest.channel.setWindow(5000 - i, 5000, 0, 0);
    await until(() => output.columns === 250 && output.rows === 100);
    guest.channel.setWindow(0, 0, 0, 0);
    await until(() => output.columns === 80 && output.rows === 24);
    expect(resizes).to.be.below(20);
  });

  it('holds only so much for a client that stops reading, and keeps nobody waiting', async () => {
    const { ada, bob } = await adaAndBob({ limits: { unreadBytes: 50_000 } }, rps);
    const made = nextTerminal();
    const deaf = await join(table.watchers, SCREEN);
    const terminal = await made;
    deaf.channel.pause();
    // What the two ends' buffers hold, some megabytes, is filled at once rather than frame by frame.
    await until(() => (terminal.output.write(' '.repeat(30_000)), terminal.backlog > 0));
    await sleep(50);
    const held = terminal.backlog;
    for (let round = 0; round < 5; round++)
      await Promise.all([ada.type('1', THROW), bob.type('2', THROW)]);
    expect([terminal.backlog, table.party.watchers.length]).to.eql([held, 1]);
    for (let i = 0; i < 4; i++) terminal.output.write(' '.repeat(30_000));
    await until(() => table.party.watchers.length === 0);
  });

  it('lets a friend in past 200 connections that never log in, and closes those in time', async () => {
    table = await serve(rps, 2, { limits: { loginSeconds: 3600 } });
    const idle = Array.from({ length: 200 }, () =>
      connect(table.port, '127.0.0.1')
        .on('error', () => {})
        .resume(),
    );
    await until(() => idle.filter(({ closed }) => !closed).length === LIMITS.pending);
    await (await named(table.guests[0], 'Ada')).see('Seats:');
    await table.close();

    table = await serve(rps, 2, { limits: { loginSeconds: 0.05 } });
    await once(connect(table.port, '127.0.0.1').resume(), 'close');
  });

  it('cuts off a stranger who says too much, and slows one who guesses', async () => {
    table = await serve(rps, 2, { limits: { wrongPerMinute: 2, delaySeconds: 3600 } });
    const wordy = connect(table.port, '127.0.0.1').on('error', () => {});
    wordy.resume().write('hello\r\n'.repeat(10_000));
    await until(() => wordy.closed);
    for (const invitation of ['a', 'b']) (await logIn({ port: table.port, invitation })).end();
    const third = connect(table.port, '127.0.0.1')
      .on('error', () => {})
      .resume();
    await sleep(100);
    expect([third.closed, third.bytesRead]).to.eql([false, 0]);
  });

  it('edits and echoes lines for a terminal in line mode', async () => {
    table = await serve(rps, 2);
    const guest = await join(table.guests[0], { window: SCREEN.window, command: 'spell' });
    await guest.see('name? ');
    guest.input.write('no\x15Adx\x7f\x1b[Da\r');
    expect(await guest.see('Seats: 1 Ada,')).to.include('no\b \b\b \bAdx\b \ba\r\n');
  });

  it("lets no name change what the others' commands mean", () => {
    for (const name of ['ask 1', 'a 1', '1 K', 'K', 'Ada Lee']) {
      const { room } = roomOf(games['go-fish'], ['Bob', 'Cy', name], { deck: 'KC KD KH' });
      expect(room.match.read('ask 1 K'), name).to.eql(room.match.read('a cy k'));
      expect(room.match.play('a 1 K')[0].text, name).to.equal('ask 1 K');
    }
  });

  it("shows a watcher a game whose display looks at its viewer's own hand", async () => {
    const display = { status: (t) => `Your top card is card ${t.hand.top}.` };
    const { mover } = await adaAndBob(
      {},
      { ...thirtyOne, definition: { ...thirtyOne.definition, display } },
    );
    const watcher = await join(table.watchers);
    expect(mover.output).to.include('Your top card');
    expect(await watcher.see('Waiting for'))
      .to.include('Deck: 45 cards.')
      .and.not.include('top card');
  });

  it('leaves a word such as say to a game that has a command of that name', async () => {
    const commands = thirtyOne.commands.map((each) =>
      each.name === 'knock' ? { ...each, keys: ['say'] } : each,
    );
    const { mover, recorded } = await adaAndBob({}, { ...thirtyOne, commands });
    await mover.type('say', 'Waiting for');
    expect(recorded.steps[0].moves).to.eql(['knock']);
  });
});

describe("a table's address", () => {
  const at = (...addresses) =>
    addresses.map((address) => ({ address, internal: address === '127.0.0.1' }));

  it('is this machine unless a flag says otherwise', () => {
    const flags = [{}, { listen: '::1' }, { lan: true }];
    expect(flags.map(listeningAddress)).to.eql(['127.0.0.1', '::1', undefined]);
  });

  it('is, with --lan, the one likeliest to be the home network', () => {
    const others = {
      lo: at('127.0.0.1'),
      docker0: at('172.17.0.1'),
      eth0: at('fe80::1', '169.254.3.4'),
    };
    expect(invitedAddress('::', { ...others, wlan0: at('192.168.1.20') })).to.equal('192.168.1.20');
    expect(invitedAddress('0.0.0.0', { ...others, eth1: at('203.0.113.9') })).to.equal(
      '203.0.113.9',
    );
    expect(invitedAddress('::', { lo: others.lo })).to.equal('127.0.0.1');
    expect(invitedAddress('127.0.0.1', others)).to.equal('127.0.0.1');
  });

  it('has an invitation of 16 signs, each any of 32', () => {
    const invitations = Array.from({ length: 1000 }, newInvitation);
    for (let at = 0; at < 16; at++)
      expect(new Set(invitations.map((each) => each[at])).size).to.equal(32);
  });
});
