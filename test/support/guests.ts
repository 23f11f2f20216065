import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { Client } from 'ssh2';

const PATIENCE = 25_000;
const LOOPBACK = '127.0.0.1';

export const HAS_OPENSSH = spawnSync('ssh', ['-V']).status === 0;
export const HAS_DROPBEAR = spawnSync('dbclient', ['-V']).status === 0;

/** OpenSSH's arguments for an invitation, with none of the user's own settings, keys or hosts. */
export function sshArguments({ port, invitation }, ...flags) {
  const options = [
    'UserKnownHostsFile=/dev/null',
    'StrictHostKeyChecking=no',
    'LogLevel=ERROR',
    'BatchMode=yes',
    'IdentityAgent=none',
    'PubkeyAuthentication=no',
  ];
  const own = ['-F', '/dev/null', ...options.flatMap((option) => ['-o', option])];
  return [...own, ...flags, '-p', String(port), `${invitation}@${LOOPBACK}`];
}

/** Someone at a table, as the text that they are sent and the lines that they type. */
export class Person {
  output = '';
  hasEnded = false;
  /** Resolves with the exit status, once all the output is in. */
  readonly ended: Promise<number>;
  readonly listeners = new Set<() => void>();
  /** How much of the output has been looked at. */
  private seen = 0;

  constructor(
    readonly input,
    outputs,
    ending,
    readonly drop: () => void,
  ) {
    const notify = () => [...this.listeners].forEach((listener) => listener());
    input.on('error', () => {});
    for (const stream of outputs) {
      stream.setEncoding('utf8').on('data', (text) => ((this.output += text), notify()));
    }
    this.ended = ending.then(([status]) => ((this.hasEnded = true), notify(), status));
  }

  static ofProcess(child) {
    const drop = () => void child.kill('SIGKILL');
    return new Person(child.stdin, [child.stdout, child.stderr], once(child, 'close'), drop);
  }

  /** Waits for this to come, and returns all that came up to its end. */
  see(expected: string | RegExp) {
    return new Promise<string>((resolve, reject) => {
      const settle = (finish) => (clearTimeout(timer), this.listeners.delete(look), finish());
      const fail = (why) =>
        settle(() =>
          reject(new Error(`${why} waiting for ${expected}:\n${this.output.slice(-3000)}`)),
        );
      const look = () => {
        const unseen = this.output.slice(this.seen);
        const found = typeof expected === 'string' ? expected : expected.exec(unseen)?.[0];
        const at = found === undefined ? -1 : unseen.indexOf(found);
        if (at < 0) return this.hasEnded && fail('It ended');
        this.seen += at + found.length;
        settle(() => resolve(unseen.slice(0, at + found.length)));
      };
      const timer = setTimeout(() => fail('Timed out'), PATIENCE);
      this.listeners.add(look);
      look();
    });
  }

  /** The same, for what has yet to come. */
  seeNext(expected: string | RegExp) {
    this.seen = this.output.length;
    return this.see(expected);
  }

  /** Types a line, and waits for what should follow it. */
  type(line: string, expected?: string | RegExp) {
    this.seen = this.output.length;
    this.input.write(`${line}\n`);
    return expected === undefined ? undefined : this.see(expected);
  }
}

/** The real client with no terminal, as `ssh -T`. */
export function joinByOpenSsh(address) {
  return Person.ofProcess(spawn('ssh', sshArguments(address, '-T')));
}

/** Dropbear's client with no terminal, and a home that has no keys or known hosts. */
export function joinByDropbear({ port, invitation }, home, ...flags) {
  const words = ['-y', '-y', '-T', ...flags, '-p', String(port), `${invitation}@${LOOPBACK}`];
  return Person.ofProcess(
    spawn('dbclient', words, { env: { PATH: process.env.PATH, HOME: home } }),
  );
}

/** Logs in with ssh2's client, and asks for nothing yet. */
export async function logIn({ port, invitation, ...how }) {
  const client = new Client().on('error', () => {});
  client.connect({ host: LOOPBACK, port, username: invitation, readyTimeout: PATIENCE, ...how });
  await once(client.setNoDelay(true), 'ready');
  return client;
}

/** `window` asks for a terminal, and `command` is what would follow the address. */
export async function join(address, { window = undefined, command = undefined } = {}) {
  const client = await logIn(address);
  const pty = window ? { term: 'xterm-256color', ...window } : false;
  const channel = await new Promise<import('ssh2').ClientChannel>((resolve, reject) => {
    const done = (error, opened) => (error ? reject(error) : resolve(opened));
    if (command === undefined) client.shell(pty, done);
    else client.exec(command, pty ? { pty } : {}, done);
  });
  const ending = once(channel, 'close').finally(() => client.end());
  const person = new Person(channel, [channel], ending, () => void client.destroy());
  return Object.assign(person, { client, channel });
}

export const SCREEN = { window: { cols: 80, rows: 24 }, command: 'instant' };
