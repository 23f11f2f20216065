import { Store } from '../../store/store';
import { statsReport } from '../../ui/stats-report';
import { print, printError, printJson } from '../output';

/** `cardtable stats`: the player's record, as a table or as JSON. */
export function runStats(flags: { json?: boolean; ascii?: boolean }): void {
  const store = new Store(printError);
  const statistics = store.statistics();
  if (flags.json) return printJson({ statistics });
  print(statsReport(statistics, { ascii: flags.ascii || store.settings.ascii }).join('\n'));
}
