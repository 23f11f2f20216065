// What `simulate` and `train` share: long work on several threads, watched from the shell.

import { availableParallelism } from 'node:os';
import { SingleBar } from 'cli-progress';
import clamp from 'lodash/clamp';
import { DEFAULT_SETTINGS } from '../store/settings';
import { clockText } from '../text/english';
import { lookOf } from '../ui/screen/drawing/theme';
import { ASCII, UNICODE } from './simulation/report';
import type { Glyphs } from './simulation/report';

export const EXIT_INTERRUPTED = 130;

/** Each thread has its own copy of the program, so more than this are used only if asked for. */
const MOST_THREADS_BY_DEFAULT = 4;
const MOST_THREADS_PER_CORE = 4;
const MILLISECONDS_PER_FRAME = 200;
const FRAMES_IN_A_FORECAST = 300;
const WIDEST_BAR = 30;
const ROOM_FOR_WORDS = 26;

export function threadsFor(asked: number | undefined): number {
  const cores = availableParallelism();
  if (asked === undefined) return Math.min(cores, MOST_THREADS_BY_DEFAULT);
  return Math.min(asked, cores * MOST_THREADS_PER_CORE);
}

export function glyphsFor({ ascii = false }: { readonly ascii?: boolean }): Glyphs {
  return lookOf({ ...DEFAULT_SETTINGS, ascii }, process.env).ascii ? ASCII : UNICODE;
}

interface Work<Result> {
  /** From 0 to 1. */
  readonly progress: number;
  run(): Promise<Result>;
  interrupt(): void;
}

/** Runs some work under a bar, with `note` beside it. The first Ctrl-C asks the work to end early. */
export async function watched<Result>(
  work: Work<Result>,
  glyphs: Glyphs,
  note = (): string => '',
): Promise<Result> {
  const isWatched = process.stderr.isTTY && process.env.TERM !== 'dumb';
  const eraseBar = isWatched ? showProgress(work, glyphs, note) : undefined;
  const interrupt = (): void => work.interrupt();
  process.once('SIGINT', interrupt);
  try {
    return await work.run();
  } finally {
    process.off('SIGINT', interrupt);
    eraseBar?.();
  }
}

/** A bar with the time left. A run that is over at once shows none. Returns what erases it. */
function showProgress(
  work: Work<unknown>,
  { full, empty }: Glyphs,
  note: () => string,
): () => void {
  const bar = new SingleBar({
    format: '{bar} {percentage}%  {eta_formatted}  {note}',
    formatTime: (seconds) => (Number.isFinite(seconds) ? `${clockText(seconds)} left` : ''),
    barsize: clamp((process.stderr.columns || 80) - ROOM_FOR_WORDS, 1, WIDEST_BAR),
    barCompleteChar: full,
    barIncompleteChar: empty,
    etaBuffer: FRAMES_IN_A_FORECAST,
    // The line is then cut to fit, and the terminal's own wrapping is left on.
    linewrap: true,
    clearOnComplete: true,
  });
  const timer = setInterval(() => {
    if (bar.isActive) bar.update(work.progress, { note: note() });
    else bar.start(1, work.progress, { note: note() });
  }, MILLISECONDS_PER_FRAME);
  return () => {
    clearInterval(timer);
    bar.stop();
  };
}
