import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect } from 'chai';
import { Server } from 'ssh2';
import { newHostKey } from '../../src/net/invitations';
import { SshServer } from '../../src/net/server';
import { HAS_OPENSSH, Person } from '../support/guests';
import { scratch } from '../support/run';

const manual = readFileSync(join(__dirname, '../../docs/friends.md'), 'utf8');
const recipe = (start) => new RegExp(`^ssh (${start} .*)$`, 'm').exec(manual)[1];

(HAS_OPENSSH ? describe : describe.skip)("the manual's tunnels", () => {
  let server, config, tablePort;

  /** The server that everyone can log in to. It leads to `tablePort`, and has no port to spare. */
  before(async () => {
    server = new Server({ hostKeys: [newHostKey()] }, (client) => {
      client.on('error', () => {}).on('authentication', (attempt) => attempt.accept());
      client.on('tcpip', (accept) => {
        const channel = accept();
        channel.pipe(connect(tablePort, '127.0.0.1').on('error', () => {})).pipe(channel);
      });
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const folder = scratch();
    const settings = [
      `Host server\nHostName 127.0.0.1\nPort ${server.address().port}`,
      `Host *\nUserKnownHostsFile ${join(folder, 'known')}\nStrictHostKeyChecking accept-new`,
      'BatchMode yes\nIdentityAgent none\nPubkeyAuthentication no\n',
    ];
    writeFileSync((config = join(folder, 'config')), settings.join('\n'));
  });
  after(() => server.close());

  const ssh = (words) => Person.ofProcess(spawn('ssh', ['-F', config, '-T', ...words.split(' ')]));

  it('let one guest reach two hosts through the same server', async () => {
    for (const name of ['ada', 'bob']) {
      const receive = (_, terminal) => terminal.turnAway(`This is the table of ${name}.`);
      const table = new SshServer(newHostKey(), { isInvited: () => true, receive });
      tablePort = (await table.listen('127.0.0.1', 0)).port;
      const guest = ssh(recipe('-J').replace('-ada', `-${name}`));
      await guest.ended.finally(() => table.close());
      expect(guest.output).to.include(`This is the table of ${name}.`);
    }
  });

  it("end when the server's port cannot be had", async () => {
    const tunnel = ssh(recipe('-N'));
    try {
      await tunnel.see('Error: remote port forwarding failed');
      expect(await tunnel.ended).to.equal(255);
    } finally {
      tunnel.drop();
    }
  });
});
