/** What any connection may cost. docs/friends.md states each of them. */
export const LIMITS = {
  /** Long enough for a person to compare the host key's fingerprint, which comes in mid-login. */
  loginSeconds: 60,
  /** Connections that have no place at the table yet. One more pushes an old one out. */
  pending: 64,
  bytesBeforeLogin: 32 * 1024,
  /** After so many wrong invitations in a minute, each connection from that address is delayed. */
  wrongPerMinute: 10,
  delaySeconds: 2,
  watchers: 64,
  /** How often one connection can be asked to give its seat to another. */
  askingsForSeat: 3,
  /**
   * A quiet client is asked this often whether it is there. ssh2 never answers the same question
   * from Dropbear's client, which would hang up if it heard nothing else.
   */
  keepaliveSeconds: 1,
  /** After so many with no answer, a connection's seat can be taken; and then it is dropped. */
  missesToReplace: 10,
  missesToDrop: 40,
  /** Its last words, which give its terminal back, wait for as long as TCP would try to send them. */
  missesToHangUp: 900,
  /** Connections that have been sent their last words. One more pushes the oldest out. */
  parted: 64,
  /** Output that a guest has not read. Past this they are disconnected. */
  unreadBytes: 1024 * 1024,
  /** Input that we have not read. A client that keeps to the protocol stops short of this. */
  untakenBytes: 8 * 1024 * 1024,
  linesPerSecond: 200,
  bytesPerSecond: 512 * 1024,
  columns: 250,
  rows: 100,
};

export type Limits = typeof LIMITS;

/** Does work that can wait one piece at a time, with a gap after each for work that cannot. */
export class PacedQueue {
  private readonly waiting = new Set<() => void>();
  private timer: NodeJS.Timeout | undefined = undefined;

  constructor(private readonly gapMilliseconds: number) {}

  add(work: () => void): void {
    this.waiting.add(work);
    this.timer ??= setTimeout(() => this.doNext(), this.gapMilliseconds);
  }

  remove(work: () => void): void {
    this.waiting.delete(work);
  }

  private doNext(): void {
    const [work] = this.waiting;
    this.waiting.delete(work);
    work?.();
    const isDone = this.waiting.size === 0;
    this.timer = isDone ? undefined : setTimeout(() => this.doNext(), this.gapMilliseconds);
  }
}
