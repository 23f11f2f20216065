import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const CLI = join(__dirname, '../../dist/cli.js');

const root = mkdtempSync(join(tmpdir(), 'cardtable-'));
process.once('exit', () => rmSync(root, { recursive: true, force: true }));

/** An empty folder, removed when the tests end. */
export const scratch = () => mkdtempSync(join(root, 'in-'));

/** Runs the built program with piped input, in a folder that is also its home. */
export function run(args, { input = '', cwd = scratch(), env = {} } = {}) {
  const typed = Array.isArray(input) ? input.map((line) => `${line}\n`).join('') : input;
  const environment = { ...process.env, CARDTABLE_HOME: join(cwd, 'home'), ...env };
  const options = { input: typed, cwd, env: environment, encoding: 'utf8', timeout: 25_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  return { status, stdout, stderr };
}
