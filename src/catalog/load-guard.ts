import { setImmediate as nextTurn } from 'node:timers/promises';
import { PATIENCE_SECONDS, breakLoops, startWatching } from './loop-watch';

/** Taken once, since two files may be loading at a time. */
const { exit } = process;
export const NEVER_LOADS = 'The file never finishes loading.';

/**
 * Runs a user's file without letting it end the program or hold it up for ever. Unless it
 * `isTimed`, it may loop until Ctrl-C, and wait for as long as anything could still wake it.
 */
export async function guardLoading<Result>(
  load: () => Promise<Result>,
  isTimed: boolean,
): Promise<Result> {
  await startWatching();
  let fail: (error: unknown) => void = () => {};
  const failure = new Promise<never>((_, reject) => (fail = reject));
  const giveUp = (): void => fail(new Error(NEVER_LOADS));
  process.exit = () => {
    throw new Error('The file calls process.exit() as it loads.');
  };
  process.on('beforeExit', giveUp).on('unhandledRejection', fail);
  const stopTiming = isTimed ? limitTime(fail) : undefined;
  try {
    // On a stack of its own, since all of that is lost if a loop is broken off.
    const loading = Promise.resolve().then(load);
    // A turn more, in which a promise that the file left rejected comes to light.
    return await Promise.race([loading.then((result) => nextTurn(result)), failure]);
  } finally {
    process.exit = exit;
    process.off('beforeExit', giveUp).off('unhandledRejection', fail);
    stopTiming?.();
  }
}

/** Limits both looping and waiting. Returns what undoes this. */
function limitTime(fail: (error: Error) => void): () => void {
  const stopBreaking = breakLoops({ applies: () => true, message: NEVER_LOADS, onBroken: fail });
  const giveUp = (): void => fail(new Error(NEVER_LOADS));
  let timer: NodeJS.Timeout | undefined;
  // Compiling does not yield, so a turn later it is over, and only waiting is timed.
  const start = setImmediate(() => (timer = setTimeout(giveUp, PATIENCE_SECONDS * 1000).unref()));
  return () => {
    stopBreaking();
    clearImmediate(start);
    clearTimeout(timer);
  };
}

export function countTimers(): number {
  return process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
}
