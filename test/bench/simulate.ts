import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI, scratch } from '../support/run';

const home = scratch();
const peakReporter = join(home, 'peak.cjs');
writeFileSync(
  peakReporter,
  `if (require('node:worker_threads').isMainThread) {
    process.on('exit', () => console.error(process.resourceUsage().maxRSS));
  }`,
);

/** What the built `cardtable simulate --json` prints, and the most memory that it held. */
export function simulate(game: string, flags: string) {
  const args = ['--require', peakReporter, CLI, 'simulate', game, ...flags.split(' '), '--json'];
  const env = { ...process.env, CARDTABLE_HOME: home };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
  if (status !== 0) throw new Error(`simulate ${game} ${flags}: exit ${status}. ${stderr}`);
  return { ...JSON.parse(stdout), megabytes: Number(stderr) / 1024 };
}

/** Writes a game file that is a bundled game with another strategy, given as source. */
export function variantOf(id: string, strategy: string): string {
  const file = join(scratch(), 'variant.ts');
  writeFileSync(
    file,
    `import { games, treeSearch } from 'cardtable';
    const game = games['${id}'];
    export default { ...game, definition: { ...game.definition, strategy: ${strategy} } };`,
  );
  return file;
}
