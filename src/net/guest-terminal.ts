import type { Socket } from 'node:net';
import { Writable } from 'node:stream';
import clamp from 'lodash/clamp';
import throttle from 'lodash/throttle';
import type { ServerChannel, Session } from 'ssh2';
import { Changes } from '../room/changes';
import { LOOK_WORDS } from '../store/settings';
import { listOf, quoted } from '../text/english';
import type { Environment, Terminal } from '../ui/front';
import { isControlKey, nameOf } from '../ui/screen/input';
import { inputsIn } from '../ui/screen/terminal/keys';
import { GuestInput, LineDiscipline } from './guest-input';
import type { Limits, PacedQueue } from './limits';

/** The only variables that matter to the table. */
const VARIABLES = ['LANG', 'LC_ALL', 'LC_CTYPE', 'NO_COLOR'];
const WORDS = ['plain', 'spell', ...LOOK_WORDS.keys()];
/** ssh2 would cut our output into pieces of whatever size the client names, even none. */
const LEAST_PACKET = 256;

interface WindowSize {
  readonly cols: number;
  readonly rows: number;
}

/** All that a client has asked for by the time that it wants a shell. */
interface Shell {
  readonly session: Session;
  readonly channel: ServerChannel;
  readonly env: Record<string, string>;
  /** Absent if the client has no terminal. */
  readonly window: WindowSize | undefined;
  /** The words after the address, such as `plain`. */
  readonly words: readonly string[];
}

/** Grants a terminal, and takes a "command" as words. ssh2 refuses all that is left. */
export function awaitShell(session: Session, onShell: (shell: Shell) => void): void {
  const env: Record<string, string> = {};
  let window: WindowSize | undefined;
  const open = (channel: ServerChannel | undefined, words: string[]): void => {
    if (channel === undefined) return;
    const { packetSize } = channel.outgoing as { packetSize: number };
    if (packetSize >= LEAST_PACKET) onShell({ session, channel, env, window, words });
    else channel.close();
  };
  session.on('env', (accept, _reject, { key, val }) => {
    if (VARIABLES.includes(key)) env[key] = val;
    accept?.();
  });
  session.on('pty', (accept, _reject, asked) => {
    [window, env.TERM] = [asked, (asked as { term?: string }).term ?? ''];
    accept?.();
  });
  session.on('shell', (accept) => open(accept(), []));
  session.on('exec', (accept, _reject, { command }) =>
    open(accept(), command.toLowerCase().split(/\s+/).filter(Boolean)),
  );
}

export function whyNotWords(words: readonly string[]): string | undefined {
  const unknown = words.find((word) => !WORDS.includes(word));
  if (unknown === undefined) return undefined;
  return `${quoted(unknown)} cannot follow the address. These can: ${listOf(WORDS)}.`;
}

/** A session of one line, which says what was wrong. */
export function turnAway({ channel, window }: Shell, reason: string): void {
  channel.on('error', () => {}).write(`${reason}${window ? '\r\n' : '\n'}`);
  channel.exit(1);
  channel.end();
}

/** In milliseconds. */
const FRAME_GAP = 15;
const BACKLOG_RETRY = 50;
const RESIZE_GAP = 100;
const PARTING_TIME = 5000;

/** The terminal at the far end of an SSH channel. However it behaves, it costs only so much. */
export class GuestTerminal implements Terminal {
  readonly input: GuestInput;
  readonly output: Writable & { columns: number; rows: number };
  readonly errors: Writable;
  readonly env: Environment;
  readonly echoes = true;
  readonly isRemote = true;
  readonly words: readonly string[];
  readonly isFullScreen: boolean;
  /** Called when the guest has gone, or has pressed a key to leave. */
  onLeave: () => void = () => {};
  /** Called when the client has answered nothing for too long. */
  onSilence: () => void = () => {};
  onError: (error: unknown) => void = () => {};
  /** If it is set, frames wait their turn in it. */
  frames: PacedQueue | undefined = undefined;
  private paintedAt = -Infinity;
  private readonly closing = new AbortController();
  /** Keepalives since the client was last heard. Counted, not timed: the host may have been stopped. */
  private misses = 0;
  private readonly silences = new Changes();

  constructor(
    private readonly shell: Shell,
    private readonly socket: Socket,
    private readonly limits: Limits,
  ) {
    const { window, words, env } = shell;
    const isPlain = words.includes('plain') || words.includes('spell') || env.TERM === 'dumb';
    [this.env, this.words, this.isFullScreen] = [env, words, window !== undefined && !isPlain];
    const writev: Writable['_writev'] = (chunks, done) =>
      done(void this.send(chunks.map(({ chunk }) => chunk).join('')));
    const output = new Writable({ writev, decodeStrings: false });
    this.output = this.errors = Object.assign(output, this.sizeOf(window));
    const keyboard = { echo: (text: string) => this.send(text), leave: () => this.onLeave() };
    const lines = this.isFullScreen ? undefined : new LineDiscipline(window && keyboard);
    this.input = new GuestInput(limits, lines);
    this.listen();
    this.countMisses();
  }

  /** Aborts when it is closed. */
  get closed(): AbortSignal {
    return this.closing.signal;
  }

  /** Whether the client has been heard lately. It answers by itself, whatever its person does. */
  get isAnswering(): boolean {
    return this.misses <= this.limits.missesToReplace;
  }

  /** Aborts when the client is next found not to be answering. */
  get nextSilence(): AbortSignal {
    return this.silences.next;
  }

  /** The client has put its own terminal in raw mode, for as long as it is connected. */
  setRawMode(): void {}

  /** Frames are skipped while the guest has not read the last, so only the latest is sent. */
  readonly nextFrame = (paint: () => void): void => {
    const attempt = (): void => {
      if (this.isClosed) return;
      const wait =
        this.backlog > 0 ? BACKLOG_RETRY : this.paintedAt + FRAME_GAP - performance.now();
      if (wait > 0) setTimeout(this.nextFrame, Math.ceil(wait), paint);
      else this.paint(paint);
    };
    if (this.frames) this.frames.add(attempt);
    else setImmediate(attempt);
  };

  /** Says why the visit ends before it has begun. */
  turnAway(reason: string): void {
    this.output.write(`${reason}\n`);
    this.close(1);
  }

  /** Holds a visit that has yet to begin. Its keys do nothing meanwhile, except that they can end it. */
  async holdDuring<Result>(wait: Promise<Result>): Promise<Result> {
    const leave = (this.onLeave = this.onSilence = (): void => this.close(1));
    const read = (keys: Buffer): unknown =>
      [...inputsIn(keys)].map(nameOf).some(isControlKey) && leave();
    if (this.isFullScreen) this.input.on('data', read);
    try {
      return await wait;
    } finally {
      this.input.off('data', read);
    }
  }

  /** Hangs up soon after the client is next heard, so that a silent one still gets all of it. */
  close(status: number): void {
    const { socket, shell } = this;
    if (this.isClosed) return;
    this.closing.abort();
    this.resize.cancel();
    this.input.destroy();
    if (socket.destroyed) return;
    shell.channel.exit(status);
    shell.channel.end();
    socket.once('data', () => {
      const timer = setTimeout(() => socket.destroy(), PARTING_TIME).unref();
      socket.once('close', () => clearTimeout(timer));
    });
  }

  private get isClosed(): boolean {
    return this.closed.aborted;
  }

  private get backlog(): number {
    return this.shell.channel.writableLength + this.socket.writableLength;
  }

  private listen(): void {
    const { shell, socket, limits, input } = this;
    const { session, channel } = shell;
    const leave = (): void => this.onLeave();
    session.on('close', leave).on('window-change', (accept, _reject, size) => {
      accept?.();
      if (!this.isClosed) this.resize(size);
    });
    socket.once('close', leave).on('data', () => {
      if (channel.readableLength > limits.untakenBytes) socket.destroy();
    });
    channel.on('error', () => socket.destroy()).pipe(input);
    input.on('error', (error) => this.onError(error));
    if (this.isFullScreen) input.once('end', leave);
  }

  private countMisses(): void {
    const { keepaliveSeconds, missesToDrop } = this.limits;
    const timer = setInterval(() => {
      this.misses++;
      if (!this.isAnswering) this.silences.announce();
      if (this.misses > missesToDrop) this.onSilence();
    }, keepaliveSeconds * 1000).unref();
    this.socket.on('data', () => (this.misses = 0));
    this.closed.addEventListener('abort', () => clearInterval(timer));
  }

  private paint(paint: () => void): void {
    this.paintedAt = performance.now();
    try {
      paint();
    } catch (error) {
      this.onError(error);
    }
  }

  private send(text: string): void {
    const { shell, socket } = this;
    if (this.backlog > this.limits.unreadBytes) socket.destroy();
    if (this.isClosed || socket.destroyed || !shell.channel.writable || text === '') return;
    shell.channel.write(shell.window ? text.replaceAll('\n', '\r\n') : text);
  }

  private readonly resize = throttle(
    (size: WindowSize) => void Object.assign(this.output, this.sizeOf(size)).emit('resize'),
    RESIZE_GAP,
  );

  /** A client that does not know its size says 0. */
  private sizeOf(window: WindowSize | undefined): { columns: number; rows: number } {
    const { columns, rows } = this.limits;
    return {
      columns: clamp(window?.cols || 80, 1, columns),
      rows: clamp(window?.rows || 24, 1, rows),
    };
  }
}
