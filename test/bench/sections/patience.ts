import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { scratch } from '../../support/run';
import type { Row } from '../rows';

/** The solvers are no part of the library's API, and run at their real speed only when bundled. */
export default function* patience(): Iterable<Row> {
  const outfile = join(scratch(), 'solvers.js');
  const entryPoints = [join(__dirname, '../solvers.ts')];
  buildSync({ entryPoints, outfile, bundle: true, platform: 'node' });
  for (const rows of Object.values<() => Iterable<Row>>(createRequire(__filename)(outfile))) {
    yield* rows();
  }
}
