import type { Socket } from 'node:net';
import type { Limits } from './limits';
import { PacedQueue } from './paced-queue';

/** Milliseconds between key exchanges, so that a crowd at the door does not hold up play. */
const HANDSHAKE_GAP = 8;
const MINUTE = 60_000;
const MOST_ADDRESSES_REMEMBERED = 1024;

/** The connections that have no place at the table yet, and the limits that they are held to. */
export class PendingLogins {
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
    const sockets = [...this.pending.keys()];
    const crowds = sockets.map(
      ({ remoteAddress }) => sockets.filter((each) => each.remoteAddress === remoteAddress).length,
    );
    this.drop(sockets[crowds.indexOf(Math.max(...crowds))]);
  }

  private drop(socket: Socket): void {
    this.remove(socket);
    socket.destroy();
  }
}
