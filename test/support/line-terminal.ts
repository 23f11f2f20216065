import { spawnSync } from 'node:child_process';
import { spawn } from './pty';
import { CLI } from './run';

const PROMPT = /(\(y or n\)\? |: |quit:\n)$/;
const running = new Set<LineTerminal>();

/** The real program with its input piped. */
export function piped(args, input = '', env = {}) {
  return spawnSync(process.execPath, [CLI, ...args], {
    input,
    encoding: 'utf8',
    env: { ...process.env, ...env },
  });
}

/** The real program in line mode, in a pseudo-terminal. */
export class LineTerminal {
  output = '';
  /** Resolves with the exit code. */
  readonly ended: Promise<number>;
  private readonly child;
  private onOutput = () => {};

  /** `launch` is the command up to the arguments; `options` go to the pseudo-terminal. */
  constructor(args, { launch = [process.execPath, CLI], ...options } = {}) {
    const [command, ...rest] = [...launch, ...args, '--plain'];
    this.child = spawn(command, rest, { cols: 200, env: process.env, ...options });
    running.add(this);
    this.child.onData((data) => {
      this.output += data.replaceAll('\r', '');
      this.onOutput();
    });
    this.ended = new Promise((resolve) => this.child.onExit(({ exitCode }) => resolve(exitCode)));
    void this.ended.then(() => running.delete(this));
  }

  /** Ends whatever a failed test left running. */
  static killAll() {
    return Promise.all([...running].map((terminal) => terminal.kill()));
  }

  /** Waits for the next prompt, and returns all that was printed since `from`. */
  prompt(from = 0): Promise<string> {
    return new Promise((resolve, reject) => {
      this.onOutput = () =>
        PROMPT.test(this.output.slice(from)) && resolve(this.output.slice(from));
      this.onOutput();
      void this.ended.then(() => reject(new Error(`It ended with no prompt:\n${this.output}`)));
    });
  }

  send(line) {
    this.child.write(`${line}\r`);
  }

  /** Answers a prompt with each line, and returns what followed the last. */
  async type(...lines) {
    let reply = await this.prompt();
    for (const line of lines) {
      this.send(line);
      reply = await this.prompt(this.output.length);
    }
    return reply;
  }

  async quit() {
    await this.prompt();
    this.send('quit');
    return this.ended;
  }

  kill() {
    this.child.kill('SIGKILL');
    return this.ended;
  }
}
