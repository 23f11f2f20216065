import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'chai';
import { games } from '../../src/games';
import { newHostKey } from '../../src/net/invitations';
import {
  HAS_DROPBEAR,
  HAS_OPENSSH,
  Person,
  join,
  joinByDropbear,
  joinByOpenSsh,
  sshArguments,
} from '../support/guests';
import { serve, until } from '../support/hosts';
import { scratch } from '../support/run';
import { Terminal } from '../support/terminal';

const rps = games['rock-scissors-paper'];
const THROW = 'or 0 to quit:\n';
const withOpenSsh = HAS_OPENSSH ? it : it.skip;
const withBoth = HAS_OPENSSH && HAS_DROPBEAR ? it : it.skip;

describe('SSH clients', () => {
  let table;
  afterEach(() => table?.close());

  withBoth("seats Dropbear's and OpenSSH's, and outlasts Dropbear's keepalive", async () => {
    table = await serve(rps, 2);
    const ada = joinByDropbear(table.guests[0], scratch(), '-K', '2');
    const bob = joinByOpenSsh(table.guests[1]);
    await Promise.all([ada, bob].map((each) => each.see('What is your name? ')));
    await Promise.all([ada.type('Ada', THROW), bob.type('Bob', THROW)]);
    // Dropbear hangs up after three of its periods in which it has heard nothing.
    await sleep(7000);
    bob.type('1');
    await ada.type('3', 'You win!');
  });

  it('seats one that first asks whether its key would do', async () => {
    table = await serve(rps, 2);
    const withKey = { privateKey: newHostKey(), authHandler: ['publickey'] };
    await (await join({ ...table.guests[0], ...withKey })).see('What is your name? ');
  });

  withOpenSsh('is told in one line of a wrong invitation, or a wrong word', async () => {
    table = await serve(rps, 2);
    const [address] = table.guests;
    for (const [words, line] of [
      [sshArguments({ ...address, invitation: 'ada' }, '-T'), /^That invitation is mistyped.*\n$/],
      [[...sshArguments(address), 'colour'], /^"colour" cannot follow the address.* color,.*\n$/],
    ]) {
      const guest = Person.ofProcess(spawn('ssh', words));
      expect(await guest.ended).to.equal(1);
      expect(guest.output).to.match(line);
    }
  });

  withOpenSsh('gets its terminal back when it wakes, if it was dropped for silence', async () => {
    table = await serve(rps, 2, { limits: { keepaliveSeconds: 0.03 } });
    const guest = new Terminal(sshArguments(table.guests[0]), { command: 'ssh' });
    try {
      await guest.waitFor('What is your name?');
      expect(guest.isRestored).to.equal(false);
      guest['child'].kill('SIGSTOP');
      await until(() => table.list.guests[0].presence === undefined);
      await sleep(200);
      guest['child'].kill('SIGCONT');
      await guest.exited;
      expect(guest.isRestored).to.equal(true);
      expect(guest.text).to.include('Your connection went silent');
    } finally {
      await guest.close();
    }
  });
});
