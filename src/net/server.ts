import { once } from 'node:events';
import { createServer } from 'node:net';
import type { AddressInfo, Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server } from 'ssh2';
import type { Algorithms, Connection, Session } from 'ssh2';
import { GuestTerminal } from './guest-terminal';
import { LIMITS } from './limits';
import type { Limits } from './limits';
import { PendingLogins } from './pending-logins';
import { awaitShell } from './shell-request';

/** Left to itself ssh2 offers group exchange, which it cannot do. Compression is a cost to bound. */
const ALGORITHMS: Algorithms = {
  kex: ['curve25519-sha256', 'curve25519-sha256@libssh.org', 'ecdh-sha2-nistp256'],
  compress: ['none'],
};
/** Milliseconds that guests are given to read their last lines. */
const PARTING_TIME = 1000;

/** What a server needs of the table behind it. */
interface Invitees {
  isInvited(invitation: string): boolean;
  /** Someone who gave this invitation has opened a terminal. */
  receive(invitation: string, terminal: GuestTerminal): void;
}

/** Lets those who hold an invitation open a terminal, and gives nothing else to anyone. */
export class SshServer {
  private readonly listener = createServer({ noDelay: true }, (socket) => this.accept(socket));
  private readonly sockets = new Set<Socket>();
  private readonly pending: PendingLogins;

  constructor(
    private readonly hostKey: string,
    private readonly table: Invitees,
    private readonly limits: Limits = LIMITS,
  ) {
    this.pending = new PendingLogins(limits);
  }

  async listen(host: string | undefined, port: number): Promise<AddressInfo> {
    await once(this.listener.listen({ host, port }), 'listening');
    // A failure to accept, such as for want of file descriptors, costs only that connection.
    this.listener.on('error', () => {});
    return this.listener.address() as AddressInfo;
  }

  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.listener.close(resolve));
    for (const socket of this.sockets) if (this.pending.has(socket)) socket.destroy();
    await Promise.race([closed, sleep(PARTING_TIME, undefined, { ref: false })]);
    for (const socket of this.sockets) socket.destroy();
  }

  private accept(socket: Socket): void {
    this.sockets.add(socket);
    socket.on('error', () => socket.destroy()).once('close', () => this.sockets.delete(socket));
    this.pending.add(socket, () => this.serve(socket));
  }

  /** ssh2 does not say which socket a connection came by, so each gets a server of its own. */
  private serve(socket: Socket): void {
    const { limits, pending } = this;
    socket.on('data', () => {
      const isWordy = pending.has(socket) && socket.bytesRead > limits.bytesBeforeLogin;
      if (isWordy || socket.writableLength > 2 * limits.unreadBytes) socket.destroy();
    });
    const config = {
      hostKeys: [this.hostKey],
      algorithms: ALGORITHMS,
      keepaliveInterval: limits.keepaliveSeconds * 1000,
    };
    new Server(config, (connection) => this.logIn(connection, socket)).injectSocket(socket);
  }

  /** The user name is the whole credential, so no key or password is ever looked at. */
  private logIn(connection: Connection, socket: Socket): void {
    connection.on('error', () => socket.destroy());
    connection.once('authentication', (attempt) => {
      const { username } = attempt;
      if (this.table.isInvited(username)) {
        connection.once('session', (accept) => this.open(username, accept(), socket));
        return attempt.accept();
      }
      this.pending.noteWrong(socket);
      attempt.reject([]);
      connection.end();
    });
  }

  private open(invitation: string, session: Session, socket: Socket): void {
    awaitShell(session, (shell) => {
      this.pending.remove(socket);
      this.table.receive(invitation, new GuestTerminal(shell, socket, this.limits));
    });
  }
}
