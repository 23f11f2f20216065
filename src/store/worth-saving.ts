import type { RecordedMatch } from '../room/recorded-match';
import type { UserFolders } from './folders';
import { savePrefix } from './save-names';
import { storedName } from './stored-name';
import { namesIn } from './text-file';

/** Whether a match that has no file yet should get one. */
export function isWorthSaving(recorded: RecordedMatch, folders: UserFolders | undefined): boolean {
  const latest = recorded.records.at(-1);
  if (recorded.finished || recorded.header.shared?.at === 'network') return true;
  if (latest === undefined)
    return folders !== undefined && isWorthKeepingUnplayed(recorded, folders);
  return 'event' in latest || latest.decision === true;
}

/**
 * A hand that has been seen should come back, but games that were only glanced at must neither
 * pile up nor be offered ahead of a real one. So at most one of each game is kept.
 */
function isWorthKeepingUnplayed({ game, match }: RecordedMatch, { saves }: UserFolders): boolean {
  const hasOther = namesIn(saves).some((name) => name.startsWith(savePrefix(storedName(game))));
  return !hasOther && match.runner.table.hands[0].size > 0;
}
