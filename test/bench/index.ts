// npm run bench -- [SECTION...] [--against COMMIT]
// Each file in sections/ is a section: its default export is a `Section`.

import { cpus } from 'node:os';
import { join } from 'node:path';
import { buildOf } from './builds';
import { commandLine, defaultExportOf } from './command-line';
import { report } from './rows';
import type { Section } from './rows';

const SECTIONS = join(__dirname, 'sections');

async function main() {
  const { names, flags } = commandLine(SECTIONS, { against: { type: 'string' } });
  const earlier = flags.against === undefined ? undefined : buildOf(flags.against);
  console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);
  for (const name of names) {
    console.log(`\n${name}`);
    try {
      const section = await defaultExportOf<Section>(SECTIONS, name);
      for await (const row of await section(earlier)) report(row);
    } catch (error) {
      report({ name: 'Could not be measured', measured: error.message, ok: false });
    }
  }
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 2;
});
