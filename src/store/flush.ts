// A write reaches the disk only when the system chooses, which may be half a minute later. Waiting
// for it would hold up play, so it is asked for on another thread.
import * as fs from 'node:fs';

interface Flush {
  /** Opened at once, since the file may be moved before its turn comes. */
  readonly descriptor: number;
  readonly onFailure?: () => void;
}

/** By path: the flush that is under way, and the one that all later writes wait for. */
const running = new Map<string, Flush>();
const waiting = new Map<string, Flush>();
let isListening = false;

/** Sends a file, or the names in a folder, to the disk without waiting. */
export function flushSoon(path: string, onFailure?: () => void): void {
  const descriptor = open(path);
  if (descriptor === undefined) return;
  if (!isListening) process.once('exit', flushAll);
  isListening = true;
  const replaced = waiting.get(path);
  if (replaced) fs.closeSync(replaced.descriptor);
  waiting.set(path, { descriptor, onFailure });
  if (!running.has(path)) startNext(path);
}

function startNext(path: string): void {
  const flush = waiting.get(path);
  if (flush === undefined) return void running.delete(path);
  waiting.delete(path);
  running.set(path, flush);
  fs.fsync(flush.descriptor, (error) => {
    fs.close(flush.descriptor, () => undefined);
    // Some file systems cannot flush at all, and say so thus.
    if (error && error.code !== 'EINVAL' && error.code !== 'ENOTSUP') flush.onFailure?.();
    startNext(path);
  });
}

function flushAll(): void {
  for (const { descriptor } of [...running.values(), ...waiting.values()]) {
    try {
      fs.fsyncSync(descriptor);
    } catch {
      // The program is ending, and can do no more.
    }
  }
}

/** Windows flushes only what is open for writing, and so no folder. */
function open(path: string): number | undefined {
  try {
    return fs.openSync(path, process.platform === 'win32' ? 'r+' : 'r');
  } catch {
    return undefined;
  }
}
