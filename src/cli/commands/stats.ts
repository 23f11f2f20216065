import { constants, setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { ifPossible } from '../../store/folders';
import { statsReport } from '../../ui/stats-report';
import { App } from '../app';
import { print, printError, printJson } from '../output';
import { STALE_LOCK, isBeingRated, rateInBackground, whileRating } from '../rating';

interface StatsFlags {
  readonly json?: boolean;
  readonly ascii?: boolean;
  readonly wait?: boolean;
  /** Only the program itself gives this. */
  readonly background?: boolean;
}

/** `cardtable stats`: the player's record, as a table or as JSON. */
export async function runStats(flags: StatsFlags): Promise<void> {
  const app = new App({}, { alwaysSaves: true });
  if (flags.background) return rateUnasked(app);
  if (flags.wait) await whileRating(() => rateAll(app));
  const { statistics, dailyStreak, unreviewed } = app.store.summary();
  const ascii = !flags.json && (flags.ascii || app.settings.ascii);
  new Set(app.takeWarnings()).forEach((warning) => printError(warning));
  if (flags.json) printJson({ statistics, dailyStreak: dailyStreak || undefined });
  else print(statsReport(statistics, { ascii, dailyStreak, unreviewed }).join('\n'));
  if (unreviewed.length > 0 && !flags.wait && !isBeingRated()) rateInBackground();
}

/** On one core, and only when nothing else wants it. */
async function rateUnasked(app: App): Promise<void> {
  ifPossible(() => setPriority(constants.priority.PRIORITY_LOW));
  await sleep(STALE_LOCK);
  if (!isBeingRated()) await whileRating((lost) => rateAll(app, 1, lost));
}

/** Looks again after each game, since another may have finished meanwhile. */
async function rateAll(app: App, cores?: number, stop?: AbortSignal): Promise<void> {
  const { reviewUnseen } = await import('../looking-back');
  const tried = new Set<string>();
  const next = (): string | undefined => app.store.unreviewed().find((file) => !tried.has(file));
  for (let file; !stop?.aborted && (file = next()); tried.add(file)) {
    await reviewUnseen(app, file, cores, stop).catch((error: Error) => app.warn(error.message));
  }
}
