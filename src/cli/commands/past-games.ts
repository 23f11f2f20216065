import maxBy from 'lodash/maxBy';
import { reviewAsData } from '../../review/report';
import { Review } from '../../review/review';
import { Store } from '../../store/store';
import { lookingBack } from '../activities';
import { App } from '../app';
import { exportOf } from '../export';
import type { LookFlags, PastFlags } from '../flags';
import { runAtFront } from '../fronts';
import { openPastGame } from '../looking-back';
import { print, printError, printJson } from '../output';
import { askedPricer } from '../pricers';

type ReplayFlags = LookFlags & PastFlags;

export async function runReplay(file: string | undefined, flags: ReplayFlags): Promise<void> {
  const app = new App(flags);
  await runAtFront(app, await lookingBack(app, 'replay', file ?? lastPlayed('replay'), flags));
}

type ExportFlags = ReplayFlags & { moves?: boolean };

export async function runExport(file: string | undefined, flags: ExportFlags): Promise<void> {
  const app = new App(flags);
  const { recorded } = await openPastGame(app, 'replay', file ?? lastPlayed('export'), flags);
  app.takeWarnings().forEach(printError);
  print(exportOf(recorded, flags).trimEnd());
}

/** Finished or not. Looked for even when input is piped, as `stats` does. */
function lastPlayed(call: string): string {
  const store = new Store(printError);
  const begun = store.inProgress().filter(({ isPlayed }) => isPlayed);
  const last = maxBy([...store.finishedGames(), ...begun], ({ date }) => date.getTime());
  if (last !== undefined) return last.file;
  throw new Error(`You have played no game yet. Play one, or name a save: cardtable ${call} FILE`);
}

type ReviewFlags = ReplayFlags & { json?: boolean };

export async function runReview(given: string | undefined, flags: ReviewFlags): Promise<void> {
  const app = new App(flags);
  const file = given ?? lastFinished();
  if (!flags.json) return runAtFront(app, await lookingBack(app, 'review', file, flags));
  const { entry, recorded, seat = 0 } = await openPastGame(app, 'review', file, flags);
  const review = new Review(recorded, seat);
  app.takeWarnings().forEach(printError);
  await askedPricer(entry)(review, (price) => review.add(price));
  printJson(reviewAsData(review));
}

/** Looked for even when input is piped, as `stats` does. */
function lastFinished(): string {
  const [last] = new Store(printError).finishedGames();
  if (last !== undefined) return last.file;
  throw new Error('You have finished no game yet. Play one, or name a save: cardtable review FILE');
}
