import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { buildSync } from 'esbuild';
import { scratch } from '../../support/run';
import type { Row } from '../rows';

/**
 * The solvers are no part of the library's API, and run at their real speed only when bundled.
 * They have a process to themselves, so that its peak memory is theirs.
 */
export default async function* patience(): AsyncIterable<Row> {
  const outfile = join(scratch(), 'solvers.js');
  const entryPoints = [join(__dirname, '../solvers.ts')];
  buildSync({ entryPoints, outfile, bundle: true, platform: 'node' });
  const solvers = spawn(process.execPath, [outfile], { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(solvers, 'close');
  for await (const line of createInterface({ input: solvers.stdout })) yield JSON.parse(line);
  const [status] = await closed;
  if (status !== 0) throw new Error(`The solvers ended with status ${status}.`);
}
