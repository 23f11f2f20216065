import maxBy from 'lodash/maxBy';
import { Store } from '../../store/store';
import { lookingBack } from '../activities';
import type { LookFlags } from '../flags';
import { App } from '../app';
import { runAtFront } from '../fronts';
import { printError } from '../output';

type ReplayFlags = LookFlags & { game?: string };

export async function runReplay(file: string | undefined, flags: ReplayFlags): Promise<void> {
  const app = new App(flags);
  await runAtFront(app, await lookingBack(app, 'replay', file ?? lastPlayed(), flags.game));
}

/** Finished or not. Looked for even when input is piped, as `stats` does. */
function lastPlayed(): string {
  const store = new Store(printError);
  const begun = store.inProgress().filter(({ isPlayed }) => isPlayed);
  const last = maxBy([...store.finishedGames(), ...begun], ({ date }) => date.getTime());
  if (last !== undefined) return last.file;
  throw new Error('You have played no game yet. Play one, or name a save: cardtable replay FILE');
}
