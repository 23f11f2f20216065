import { userFolders } from '../../store/folders';
import { readResults } from '../../store/results';
import { statisticsOf } from '../../store/statistics';
import { Store } from '../../store/store';
import { statsReport } from '../../ui/stats-report';
import { print, printError, printJson } from '../output';

/** `cardtable stats`: the player's record, as a table or as JSON. */
export function runStats(flags: { json?: boolean; ascii?: boolean }): void {
  const statistics = statisticsOf(readResults(userFolders().statistics, printError));
  if (flags.json) return printJson({ statistics });
  const ascii = flags.ascii || new Store(printError).settings.ascii;
  print(statsReport(statistics, { ascii }).join('\n'));
}
