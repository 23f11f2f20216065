import { reviewAsData } from '../../review/report';
import { Review } from '../../review/review';
import { Store } from '../../store/store';
import { lookingBack } from '../activities';
import { App } from '../app';
import type { LookFlags } from '../flags';
import { runAtFront } from '../fronts';
import { openSave, threadedPricer } from '../looking-back';
import { printError, printJson } from '../output';

type ReviewFlags = LookFlags & { game?: string; json?: boolean };

export async function runReview(given: string | undefined, flags: ReviewFlags): Promise<void> {
  const app = new App(flags);
  const file = given ?? lastFinished();
  if (!flags.json) return runAtFront(app, await lookingBack(app, 'review', file, flags.game));
  const { entry, recorded } = await openSave(app, 'review', file, flags.game);
  const review = new Review(recorded, 0);
  app.takeWarnings().forEach(printError);
  await threadedPricer(entry)(review, (price) => review.add(price));
  printJson(reviewAsData(review));
}

/** Looked for even when input is piped, as `stats` does. */
function lastFinished(): string {
  const [last] = new Store(printError).finishedGames();
  if (last !== undefined) return last.file;
  throw new Error('You have finished no game yet. Play one, or name a save: cardtable review FILE');
}
