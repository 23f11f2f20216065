import { Store } from '../../store/store';
import { statsReport } from '../../ui/stats-report';

/** `cardtable stats`: the player's record, as a table or as JSON. */
export function runStats(flags: { json?: boolean; ascii?: boolean }): void {
  const store = new Store((message) => process.stderr.write(`${message}\n`));
  const statistics = store.statistics();
  const lines = flags.json
    ? [JSON.stringify({ statistics }, null, 2)]
    : statsReport(statistics, { ascii: flags.ascii || store.settings.ascii });
  process.stdout.write(`${lines.join('\n')}\n`);
}
