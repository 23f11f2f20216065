// Code that never yields shuts out every key and signal handler, and only the inspector can cut in.
// So a second thread notices that this one stands still, and has it look at its own stack.
import { executionAsyncId } from 'node:async_hooks';
import { isInUsersCode } from '../text/describe-error';

/** How long a user's code may keep the program waiting. */
export const PATIENCE_SECONDS = 3;
const LOOKS_A_SECOND = 4;
const INTERVAL = 1000 / LOOKS_A_SECOND;
const IS_STUCK = 'cardtable.isStuck';
/** Enough to reach a user's code from anything that it calls. */
const STACK_DEPTH = 100;

/** It connects only for each look, since Node complains of a debugger that is there at exit. */
const WATCHER = `
  const { workerData: beats } = require('node:worker_threads');
  const session = new (require('node:inspector/promises').Session)();
  const expression = 'process[Symbol.for("${IS_STUCK}")]()';
  let [seen, isLooking] = [-1, false];
  setInterval(async () => {
    const isStill = seen === (seen = Atomics.load(beats, 0));
    if (!isStill || isLooking) return;
    isLooking = true;
    session.connectToMainThread();
    const { result } = await session.post('Runtime.evaluate', { expression });
    if (result.value) await session.post('Runtime.terminateExecution');
    session.disconnect();
    isLooking = false;
  }, ${INTERVAL});`;

interface LoopRule {
  /** Whether a loop would do harm just now. */
  applies(): boolean;
  readonly message: string;
  /** Called once the loop has been broken off, with an error whose stack leads to it. */
  onBroken(error: Error): void;
}

const rules = new Set<LoopRule>();
let isStarted = false;
/** The looks that have found a user's code running, since this thread last yielded. */
let looks = 0;

/** Breaks off a user's code that runs for too long without yielding. Returns what undoes this. */
export function breakLoops(rule: LoopRule): () => void {
  rules.add(rule);
  return () => void rules.delete(rule);
}

/** Called before a user's file is run, so that nobody else pays for the thread. */
export async function startWatching(): Promise<void> {
  const { Worker, isMainThread } = await import('node:worker_threads');
  if (isStarted || !isMainThread || !process.features.inspector) return;
  isStarted = true;
  const beats = new Int32Array(new SharedArrayBuffer(4));
  const beat = (): void => {
    Atomics.add(beats, 0, 1);
    looks = 0;
  };
  setInterval(beat, INTERVAL).unref();
  Reflect.set(process, Symbol.for(IS_STUCK), isStuck);
  new Worker(WATCHER, { eval: true, workerData: beats, execArgv: [] }).unref();
}

/** Runs on top of whatever is holding this thread up. */
function isStuck(): boolean {
  const rule = [...rules].findLast((each) => each.applies());
  const error = rule && withDeepStack(rule.message);
  if (!error || !isInUsersCode(error)) return false;
  if (++looks < PATIENCE_SECONDS * LOOKS_A_SECOND) return false;
  looks = 0;
  // Node aborts if one of its own callbacks, such as a timer's, is broken off.
  if (executionAsyncId() !== 0) endWith(error);
  // Keys and signals that have been waiting are handled first.
  setTimeout(rule.onBroken, INTERVAL, error);
  return true;
}

function withDeepStack(message: string): Error {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = STACK_DEPTH;
  const error = new Error(message);
  Error.stackTraceLimit = stackTraceLimit;
  return error;
}

/** As if it had been thrown, and nothing had caught it. */
export function endWith(error: Error): void {
  process.emit('uncaughtExceptionMonitor', error);
  process.emit('uncaughtException', error);
}
