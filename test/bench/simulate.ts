import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../support/run';
import { THIS_BUILD } from './builds';
import { peakMegabytesIn } from './peak-memory';

const home = scratch();
const usageReporter = join(home, 'usage.cjs');
writeFileSync(
  usageReporter,
  `if (require('node:worker_threads').isMainThread) {
    process.on('exit', () => {
      const memory = require('node:fs').readFileSync('/proc/self/status', 'utf8');
      console.error(JSON.stringify({ ...process.resourceUsage(), memory }));
    });
  }`,
);

export function simulate(game: string, flags: string, build = THIS_BUILD) {
  return figuresOf('simulate', game, flags, build);
}

/** What a subcommand prints with `--json`, with the whole process's CPU time and peak memory. */
export function figuresOf(command: string, game: string, flags: string, { cli } = THIS_BUILD) {
  const args = ['--require', usageReporter, cli, command, game, ...flags.split(' '), '--json'];
  const env = { ...process.env, CARDTABLE_HOME: home };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command} ${game} ${flags}: exit ${status}. ${stderr}`);
  const { memory, userCPUTime, systemCPUTime } = JSON.parse(stderr);
  const cpuSeconds = (userCPUTime + systemCPUTime) / 1e6;
  return { ...JSON.parse(stdout), cpuSeconds, megabytes: peakMegabytesIn(memory) };
}

export function randomPlay(game: string, games: number, { threads = 1, build = THIS_BUILD } = {}) {
  return simulate(game, `--bots random --seed bench --games ${games} --threads ${threads}`, build);
}

/** Writes a game file that is a bundled game with another strategy, given as source. */
export function variantOf(id: string, strategy: string): string {
  const file = join(scratch(), 'variant.ts');
  writeFileSync(
    file,
    `import { games, treeSearch } from 'cardtable';
    const game = games['${id}'];
    export default { ...game, training: undefined, definition: { ...game.definition, strategy: ${strategy} } };`,
  );
  return file;
}
