import { setImmediate as nextTurn } from 'node:timers/promises';

/** Taken once, since two files may be loading at a time. */
const { exit } = process;

/**
 * Runs a user's file without letting it end the program or hold it up for ever. `seconds` limits
 * its waiting; without them it may wait for as long as anything could still wake it.
 */
export async function guardLoading<Result>(
  load: () => Promise<Result>,
  seconds?: number,
): Promise<Result> {
  let fail: (error: unknown) => void = () => {};
  const failure = new Promise<never>((_, reject) => (fail = reject));
  const giveUp = (): void => fail(new Error('The file never finishes loading.'));
  process.exit = () => {
    throw new Error('The file calls process.exit() as it loads.');
  };
  process.on('beforeExit', giveUp).on('unhandledRejection', fail);
  let timer: NodeJS.Timeout | undefined;
  // Compiling does not yield, so a turn later it is over, and only waiting is timed.
  const start = seconds && setImmediate(() => (timer = setTimeout(giveUp, seconds * 1000).unref()));
  try {
    // A turn more, in which a promise that the file left rejected comes to light.
    return await Promise.race([load().then((result) => nextTurn(result)), failure]);
  } finally {
    process.exit = exit;
    process.off('beforeExit', giveUp).off('unhandledRejection', fail);
    if (start) clearImmediate(start);
    clearTimeout(timer);
  }
}

export function countTimers(): number {
  return process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length;
}
