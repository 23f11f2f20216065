import { once } from 'node:events';
import { createServer } from 'node:net';
import type { AddressInfo, Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import groupBy from 'lodash/groupBy';
import maxBy from 'lodash/maxBy';
import { Server } from 'ssh2';
import type { Algorithms, Connection, Session } from 'ssh2';
import { GuestTerminal, awaitShell, turnAway, whyNotWords } from './guest-terminal';
import { LIMITS, PacedQueue } from './limits';
import type { Limits } from './limits';

/**
 * Left to itself ssh2 offers group exchange, which it cannot do. It also discards a client's guessed
 * first packet, so Dropbear's guess, `curve25519-sha256`, must not be first: it resends only a wrong
 * one. Compression is a cost to bound.
 */
const ALGORITHMS: Algorithms = {
  kex: ['curve25519-sha256@libssh.org', 'curve25519-sha256', 'ecdh-sha2-nistp256'],
  compress: ['none'],
};
/** Milliseconds that guests are given to read their last lines. */
const PARTING_TIME = 1000;
const NOT_INVITED =
  'That invitation is mistyped, or no longer in use. Ask the host for your line, and copy it whole.';

/** What a server needs of the table behind it. */
interface Invitees {
  isInvited(invitation: string): boolean;
  /** Someone whose invitation is good has opened a terminal. */
  receive(invitation: string, terminal: GuestTerminal): void;
}

/** Lets those who hold an invitation open a terminal, and tells anyone else only that they do not. */
export class SshServer {
  private readonly listener = createServer({ noDelay: true }, (socket) => this.accept(socket));
  private readonly sockets = new Set<Socket>();
  /** Those whose terminal is closed, and who have yet to hang up. Oldest first. */
  private readonly parted = new Set<Socket>();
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
    socket.on('error', () => socket.destroy());
    socket.once('close', () => [this.sockets, this.parted].forEach((each) => each.delete(socket)));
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
      keepaliveCountMax: limits.missesToHangUp,
    };
    new Server(config, (connection) => this.logIn(connection, socket)).injectSocket(socket);
  }

  /**
   * The user name is the whole credential, so no key or password is ever looked at. A wrong one gets
   * as far as a session, since ssh2 has no other way to tell a client what was wrong.
   */
  private logIn(connection: Connection, socket: Socket): void {
    connection.on('error', () => socket.destroy());
    connection.once('authentication', ({ username }) => {
      if (!this.table.isInvited(username)) this.pending.noteWrong(socket);
      connection.once('session', (accept) => this.open(username, accept(), socket));
    });
    // A client that only asks whether its key would do comes back with a signature.
    connection.on('authentication', (attempt) => attempt.accept());
  }

  /** The invitation is looked up again, since it may have been withdrawn after the login. */
  private open(invitation: string, session: Session, socket: Socket): void {
    awaitShell(session, (shell) => {
      const refusal = this.table.isInvited(invitation) ? whyNotWords(shell.words) : NOT_INVITED;
      if (refusal !== undefined) return turnAway(shell, refusal);
      this.pending.remove(socket);
      const terminal = new GuestTerminal(shell, socket, this.limits);
      terminal.closed.addEventListener('abort', () => this.part(socket));
      this.table.receive(invitation, terminal);
    });
  }

  private part(socket: Socket): void {
    const { parted, limits } = this;
    if (!socket.destroyed) parted.add(socket);
    const [oldest] = parted;
    if (parted.size > limits.parted && parted.delete(oldest)) oldest.destroy();
  }
}

/** Milliseconds between key exchanges, so that a crowd at the door does not hold up play. */
const HANDSHAKE_GAP = 8;
const MINUTE = 60_000;
const MOST_ADDRESSES_REMEMBERED = 1024;

/** The connections that have no place at the table yet, and the limits that they are held to. */
class PendingLogins {
  /** Oldest first, each with what cancels its timers. */
  private readonly pending = new Map<Socket, () => void>();
  private readonly handshakes = new PacedQueue(HANDSHAKE_GAP);
  /** By address, when its last few wrong invitations came. */
  private readonly wrong = new Map<string | undefined, number[]>();

  constructor(private readonly limits: Limits) {}

  /** Calls `serve` when it is this connection's turn, unless it has gone by then. */
  add(socket: Socket, serve: () => void): void {
    const { limits, handshakes } = this;
    if (this.pending.size >= limits.pending) this.dropOne();
    const isGuessing = this.recentlyWrong(socket).length >= limits.wrongPerMinute;
    const turn = setTimeout(
      () => handshakes.add(serve),
      isGuessing ? limits.delaySeconds * 1000 : 0,
    );
    const deadline = setTimeout(() => this.drop(socket), limits.loginSeconds * 1000);
    this.pending.set(socket, () => {
      [turn, deadline].forEach(clearTimeout);
      handshakes.remove(serve);
    });
    socket.once('close', () => this.remove(socket));
  }

  has(socket: Socket): boolean {
    return this.pending.has(socket);
  }

  remove(socket: Socket): void {
    this.pending.get(socket)?.();
    this.pending.delete(socket);
  }

  /** Guessing only slows an address down: through a tunnel, friends share it with the guesser. */
  noteWrong(socket: Socket): void {
    const { wrong, limits } = this;
    const times = [...this.recentlyWrong(socket), performance.now()].slice(-limits.wrongPerMinute);
    wrong.delete(socket.remoteAddress);
    wrong.set(socket.remoteAddress, times);
    if (wrong.size > MOST_ADDRESSES_REMEMBERED) wrong.delete([...wrong.keys()][0]);
  }

  private recentlyWrong({ remoteAddress }: Socket): number[] {
    return (this.wrong.get(remoteAddress) ?? []).filter((at) => performance.now() - at < MINUTE);
  }

  /** The oldest from the address that has the most, so that idlers cannot keep a friend out. */
  private dropOne(): void {
    const crowds = groupBy([...this.pending.keys()], ({ remoteAddress }) => remoteAddress);
    const [oldest] = maxBy(Object.values(crowds), 'length') ?? [];
    this.drop(oldest);
  }

  private drop(socket: Socket): void {
    this.remove(socket);
    socket.destroy();
  }
}
