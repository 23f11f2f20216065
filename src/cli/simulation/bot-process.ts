import { spawn, spawnSync } from 'node:child_process';
import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { commandOf } from '../../simulate/bot-list';
import type { SimulationPlan } from '../../simulate/plan';
import type { Answerer } from '../../simulate/programs';
import { counted, quoted } from '../../text/english';

const LONGEST_ANSWER = 65_536;
const MOST_BYTES_LOGGED_IN_A_MOVE = 1 << 20;
/** For a program to finish once its input has ended, and for its last words to arrive. */
const GRACE_MILLISECONDS = 1000;
const IS_WINDOWS = process.platform === 'win32';
const RUN_ENDED = 'The run has ended.';
const USE_STDERR = 'Write anything but the move to standard error.';

/** The processes of a plan's `run:` bots. Each is started when it is first asked for a move. */
export class BotProcesses {
  private readonly running = new Map<string, BotProcess>();
  private isOver = false;

  constructor(private readonly plan: SimulationPlan) {}

  readonly answer: Answerer = async ({ thread, bot, line }) => {
    if (this.isOver) throw new Error(RUN_ENDED);
    const [key, { bots, timeout }] = [`${thread} ${bot}`, this.plan];
    if (!this.running.has(key)) this.running.set(key, new BotProcess(commandOf(bots[bot])!));
    return this.running.get(key)!.ask(line, timeout);
  };

  /** Ends their input, and then whatever is still running. */
  async end(): Promise<void> {
    this.isOver = true;
    await Promise.all([...this.running.values()].map((each) => each.end()));
  }

  readonly kill = (): void => {
    this.isOver = true;
    for (const each of this.running.values()) each.kill();
  };
}

/** A shell command that is given a line, and must answer with one. */
class BotProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly closed: Promise<unknown>;
  /** Its process group, and those that its descendants have been seen in. Emptied once killed. */
  private groups: number[];
  private unread = '';
  private bytesLogged = 0;
  private waiting?: { resolve(move: string): void; reject(error: Error): void };
  private fault?: Error;

  constructor(command: string) {
    // Python would otherwise keep its answer in a buffer, and wait for ever.
    const env = { ...process.env, PYTHONUNBUFFERED: '1' };
    // In a group of its own, it can be killed with all that it starts.
    const child = (this.child = spawn(command, { shell: true, detached: !IS_WINDOWS, env }));
    this.groups = child.pid === undefined ? [] : [child.pid];
    this.closed = new Promise((resolve) => child.once('close', resolve));
    child.on('error', (error) => this.fail(`It could not be started: ${error.message}.`));
    child.once('exit', (code, signal) => void this.noteExit(code, signal));
    // Its exit says more than a broken pipe does.
    child.stdin?.on('error', () => {});
    child.stdout?.setEncoding('utf8').on('data', (text: string) => this.read(text));
    child.stderr?.on('data', (bytes: Buffer) => this.log(bytes));
  }

  /** Counts seconds and not the clock, so that Ctrl-Z or a closed lid is not taken for a stall. */
  async ask(line: string, timeout: number): Promise<string> {
    if (this.fault) throw this.fault;
    let seconds = 0;
    const advice = 'End each move with a new line and flush it, or allow longer with --timeout.';
    const stall = `It gave no move in ${counted(timeout, 'second')}. ${advice}`;
    const timer = setInterval(() => ++seconds >= timeout && this.fail(stall), 1000);
    const move = new Promise<string>((resolve, reject) => (this.waiting = { resolve, reject }));
    this.bytesLogged = 0;
    this.child.stdin?.write(`${line}\n`);
    return move.finally(() => clearInterval(timer));
  }

  async end(): Promise<void> {
    this.noteGroups();
    this.waiting?.reject(new Error(RUN_ENDED));
    this.fault ??= new Error(RUN_ENDED);
    this.child.stdin?.end();
    await this.closing();
    this.kill();
  }

  kill(): void {
    this.noteGroups();
    for (const group of this.groups.splice(0)) killGroup(group);
  }

  private noteGroups(): void {
    const { pid, exitCode, signalCode } = this.child;
    const isRunning = this.groups.length > 0 && exitCode === null && signalCode === null;
    if (isRunning && !IS_WINDOWS) this.groups.push(...groupsBelow(pid!));
  }

  private closing(): Promise<unknown> {
    return Promise.race([this.closed, sleep(GRACE_MILLISECONDS, undefined, { ref: false })]);
  }

  private async noteExit(code: number | null, signal: string | null): Promise<void> {
    this.kill();
    await this.closing();
    const how = signal ? `was ended by ${signal}` : `exited with code ${code}`;
    const advice = code === 0 ? ' It must answer every line, until its input ends.' : '';
    this.fail(`It ${how}.${advice}`);
  }

  private read(text: string): void {
    if (this.fault) return;
    this.unread += text;
    const lines = this.unread.split('\n').map((line) => line.trim());
    const [move, more] = lines.filter(Boolean);
    if (this.unread.length > LONGEST_ANSWER) {
      this.fail(`It wrote over ${LONGEST_ANSWER} characters for one move. ${USE_STDERR}`);
    } else if (move !== undefined && (more !== undefined || !this.waiting)) {
      const shown = more === undefined ? quoted(move) : `${quoted(move)} and ${quoted(more)}`;
      this.fail(`It wrote more than one line for a move: ${shown}. ${USE_STDERR}`);
    } else if (move !== undefined && lines.at(-1) === '') {
      this.waiting!.resolve(move);
      [this.waiting, this.unread] = [undefined, ''];
    }
  }

  private log(bytes: Buffer): void {
    if (this.bytesLogged < MOST_BYTES_LOGGED_IN_A_MOVE) process.stderr.write(bytes);
    this.bytesLogged += bytes.length;
  }

  private fail(why: string): void {
    this.fault ??= new Error(why);
    this.kill();
    this.waiting?.reject(this.fault);
  }
}

/** The process groups of a process's descendants, which may have left its own. */
function groupsBelow(root: number): number[] {
  const { stdout } = spawnSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid=', '-o', 'pgid=']);
  const all = `${stdout ?? ''}`.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const below = (parent: number): number[] =>
    all.flatMap(([pid, ppid, group]) => (ppid === parent ? [group, ...below(pid)] : []));
  return below(root);
}

function killGroup(group: number): void {
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', `${group}`, '/t', '/f']);
    else process.kill(-group, 'SIGKILL');
  } catch {
    // All of it has ended already.
  }
}
