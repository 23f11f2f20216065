import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { scratch } from '../support/run';

export interface Build {
  name: string;
  cli: string;
  library: typeof import('../../src');
}

const ROOT = join(__dirname, '../..');

function buildIn(folder: string, name: string): Build {
  const library = createRequire(__filename)(join(folder, 'dist/index.js'));
  return { name, cli: join(folder, 'dist/cli.js'), library };
}

export const THIS_BUILD = buildIn(ROOT, 'this build');

/** Exports a commit to a temporary folder, and builds it there with its own dependencies. */
export function buildOf(commit: string): Build {
  const folder = scratch();
  const archive = join(folder, 'commit.tar');
  const run = (cwd: string, program: string, ...args: string[]) =>
    execFileSync(program, args, { cwd, stdio: 'pipe' });
  run(ROOT, 'git', 'archive', '--output', archive, '--end-of-options', commit);
  run(folder, 'tar', '-xf', archive);
  run(folder, 'npm', 'ci', '--include=dev', '--ignore-scripts', '--prefer-offline', '--no-audit');
  run(folder, 'npm', 'run', 'bundle');
  return buildIn(folder, commit);
}

/** One of the bench's scripts as a single file. What it imports from `src` runs at its real speed only so. */
export function bundled(name: string): string {
  const outfile = join(scratch(), `${name}.js`);
  const entryPoints = [join(__dirname, `${name}.ts`)];
  buildSync({ entryPoints, outfile, bundle: true, platform: 'node' });
  return outfile;
}

/** Runs a script in the folder of another program, which is installed there for the bench alone. */
export function runBeside(folder: string, script: string, input = ''): string {
  const cwd = join(__dirname, folder);
  const install = ['install', '--ignore-scripts', '--no-package-lock', '--no-audit', '--no-fund'];
  if (!existsSync(join(cwd, 'node_modules'))) execFileSync('npm', install, { cwd });
  const env = { ...process.env, NODE_ENV: 'production' };
  return execFileSync(process.execPath, [script], { cwd, env, input, encoding: 'utf8' });
}
