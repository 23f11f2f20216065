// Finished games are reviewed by a process of their own, which may outlast the one that played them.

import { spawn } from 'node:child_process';
import { readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ifPossible, userFolders } from '../store/folders';
import { removeFile } from '../store/text-file';

/** In milliseconds. A lock that is not renewed was left by a kill. */
export const STALE_LOCK = 2000;
const RENEWAL = STALE_LOCK / 4;

const lockFile = (): string => `${userFolders().reviews}.lock`;

/** Starts the process, unless the user has turned it off. Nothing waits for it, or hears of it. */
export function rateInBackground(): void {
  if (process.env.CARDTABLE_RATING === 'off') return;
  const words = [join(__dirname, 'cli.js'), 'stats', '--background'];
  spawn(process.execPath, words, { detached: true, stdio: 'ignore', windowsHide: true })
    .on('error', () => {})
    .unref();
}

export function isBeingRated(): boolean {
  const renewed = ifPossible(() => statSync(lockFile()).mtimeMs) ?? 0;
  return Math.abs(Date.now() - renewed) < STALE_LOCK;
}

/**
 * Takes the rating over from any other process. `lost` aborts if another takes it in turn, or the
 * data folder goes. The lock only saves work: two processes would write the same lines.
 */
export async function whileRating<Result>(
  work: (lost: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const [file, own, loss] = [lockFile(), String(process.pid), new AbortController()];
  const isHeld = (): boolean => ifPossible(() => readFileSync(file, 'utf8')) === own;
  const renew = (): void => ifPossible(() => utimesSync(file, new Date(), new Date()));
  ifPossible(() => writeFileSync(file, own));
  const timer = setInterval(() => (isHeld() ? renew() : loss.abort()), RENEWAL);
  try {
    return await work(loss.signal);
  } finally {
    clearInterval(timer);
    if (isHeld()) ifPossible(() => removeFile(file));
  }
}
