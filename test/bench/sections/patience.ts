import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { bundled } from '../builds';
import type { Row } from '../rows';

/** The solvers have a process to themselves, so that its peak memory is theirs. */
export default async function* patience(): AsyncIterable<Row> {
  const solvers = spawn(process.execPath, [bundled('solvers')], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(solvers, 'close');
  for await (const line of createInterface({ input: solvers.stdout })) yield JSON.parse(line);
  const [status] = await closed;
  if (status !== 0) throw new Error(`The solvers ended with status ${status}.`);
}
